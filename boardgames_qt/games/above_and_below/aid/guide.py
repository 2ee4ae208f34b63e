"""The checklist, the round and the reference."""

from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import Phase, Walk
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below.aid import captions
from boardgames_qt.games.above_and_below.aid.income import ROUND_END, incomes, is_followed
from boardgames_qt.games.above_and_below.pack import VillagePack
from boardgames_qt.games.above_and_below.sums import starting_coins


def checklist(p: Page[VillagePack]) -> list[Message]:
    figures = p.pack.figures
    coins = tuple(starting_coins(figures.coins, figures.extra_coins, p.players))
    return [
        msg("Choose the first player. From them, going clockwise, take this many coins: {coins}.", coins=coins),
        msg("Each take a player board, a starting house and one starting villager of each of the three types."),
        msg("Put only the villager with a hammer in the ready area. The other two start exhausted.")
        if p.players == 4
        else msg("Put all three villagers in the ready area."),
        msg("Lay out the six star houses, and four of the nine key houses at random. Box the other five."),
        msg("Shuffle the houses and the outposts separately, and turn up four of each."),
        msg("Box the spare starting villagers, and set the special villagers aside face up."),
        msg("Shuffle the other villagers face down, and deal five onto the main board."),
        msg("On the main board, put the round marker at the top, one cider on its space and every cube on the torch."),
        msg("Shuffle the cave cards into a face-up deck, and keep the tokens and dice at hand."),
    ]


def walk(p: Page[VillagePack], number: int) -> Walk:
    figures = p.pack.figures
    last = number >= figures.rounds
    acting = [
        msg(
            "Free actions come first, as many as you like: buy from a player for {bid} coins or more, "
            "change what you have on sale, or pay {cost} coin to replace a row.",
            bid=figures.lowest_bid,
            cost=figures.refresh_cost,
        ),
        msg("Explore with two or more villagers. Each who exerts adds a lantern and is injured."),
        msg("A die that has been rerolled stands."),
        msg("Build with a hammer. An outpost needs an empty cave. Refill that row, but never key or star houses."),
        msg("Train with a quill. The recruit arrives exhausted, and the gap stays until the round ends."),
        msg("Harvest one good, or labour for one coin, with each villager. The first to labour takes the cider."),
        msg("A pass lasts the whole round. With nobody ready, you must pass."),
    ]
    phases = [Phase(msg("Actions"), acting, "until all pass")]
    if last:
        acting.append(msg("No rest or income follows this round. Put your goods on the track before the scoring."))
    else:
        due = incomes(p) if is_followed(p) else None
        shown = [msg("Income: {each}", each=due)] if due else []
        phases.append(Phase(msg("Round end"), [*ROUND_END, *shown]))
    return Walk(msg("Round {number} of {rounds}", number=number, rounds=figures.rounds), phases, last, shift=1)


def cards(pack: VillagePack) -> dict[str, Message | None]:
    """The book and the villagers' names are ours, and the glossary has the special villagers."""
    listed: dict[str, Message | None] = dict.fromkeys(pack.names)
    for name, card in pack.building.items():
        effects = msg("{name}", name="")
        for _, _, effect in captions.effects(card):
            effects = msg("{sentence} {next}", sentence=effects, next=effect)
        kind = captions.KINDS[pack.kind[name]]
        listed[name] = msg("{kind}, %n coin(s).{effects}", kind=kind, n=card.cost, effects=effects)
    listed |= {item.id: captions.item_tip(item.id)[-1] for item in (*pack.goods.items, *pack.drinks.items)}
    if is_printed(pack, "tracks.slot_points"):
        worth = msg("Scores only on the track, by its slot from the left: {points}.", points=pack.tracks.slot_points)
        listed |= {good.id: worth for good in pack.goods.items}
    return listed
