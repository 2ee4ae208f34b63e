"""How a story ends, and what the explorer may take from it."""

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below.aid import bookmark, party, tiles
from boardgames_qt.games.above_and_below.aid.village import Village, tiles_in_play
from boardgames_qt.games.above_and_below.book import RECRUIT, Reward, wins_cave
from boardgames_qt.games.above_and_below.pack import VillagePack

HAS_CAVE, PLACED = "page.has_cave", "page.placed"


def settle(p: Page[VillagePack], seat: int, reward: Reward, reached: int | None) -> None:
    sequel = reward.then if reward.then not in p.items(bookmark.MET) else None
    has_cave = bool(p.value(HAS_CAVE))
    cave = wins_cave(reached, has_cave=has_cave, leads_on=bool(sequel))
    if gains := _gains(reward):
        p.heading(msg("{name}", name=gains))
    _remind(p, reward)
    if cave:
        p.line(msg("Keep the cave card."))
    elif not has_cave:
        p.line(msg("The cave card is not won yet.") if sequel else msg("Put the cave card under its deck."))
    with p.of_seat(seat):
        _take(p, Village(p, seat), reward)
    closing = {**p.cleared(bookmark.PAGE), **p.cleared(party.PARTY)}
    if sequel:
        p.note(msg("Whoever is not injured goes on, with the rerolls that are left."))
        onward = {**bookmark.turning(p, sequel, seat), **party.going_on(p, seat), HAS_CAVE: has_cave or cave}
        with p.of_seat(seat):
            p.buttons(Act(msg("Turn the page"), onward, primary=True), Act(msg("All are injured: go home"), closing))
    else:
        bookmark.offer_story(p)
        with p.of_seat(seat):
            p.buttons(Act(msg("Close the book"), closing))


def _take(p: Page[VillagePack], village: Village, reward: Reward) -> None:
    """Goods are offered rather than placed, because a player may hold them back for a better slot."""
    goods, placed = {good.id for good in p.pack.goods.items}, p.items(PLACED)

    def placing(heap: list[str], mark: str) -> Act:
        changes: Changes = {**village.placing(heap), f"{PLACED}+": mark}
        return Act(msg("Put on the track: {items}", items=tuple(heap)), changes)

    won = [item for item in reward.items if item in goods and item not in placed]
    acts = [placing([good] * won.count(good), good) for good in dict.fromkeys(won)]
    acts += [placing([good], "either") for good in reward.either if good in goods and "either" not in placed]
    name = reward.villager or ""
    if name in p.pack.villager and all(tile.name != name for tile in tiles_in_play(p)):
        joining = village.recruiting(tiles.tile_of(p.pack.villager[name]))
        acts.append(Act(msg("Add {name} to the village", name=name), joining))
    if acts:
        p.buttons(*acts)


def _gains(reward: Reward) -> tuple[Message | str, ...]:
    gains: list[Message | str] = [*reward.items]
    if reward.coins:
        gains.append(msg("Coins {change}", change=f"{reward.coins:+}"))
    if reward.reputation:
        gains.append(msg("Reputation {change}", change=f"{reward.reputation:+}"))
    return tuple(gains)


def _remind(p: Page[VillagePack], reward: Reward) -> None:
    if reward.either:
        p.heading(msg("Take one of these: {items}", items=reward.either))
    if reward.villager == RECRUIT:
        p.line(msg("The cheapest recruit on the board joins you for nothing, exhausted."))
    elif reward.villager:
        p.line(msg("{name} joins you, exhausted, if nobody has that tile yet.", name=reward.villager))
    if reward.caves:
        p.line(msg("Take %n extra cave card(s).", n=reward.caves))
    if reward.injury:
        p.warning(msg("Pick one explorer who did not exert to be injured."))
