"""Our encounter book at the real table. A page holds no reward until the party has earned it.

The story is for everyone to read, and only the buttons are the explorer's.
"""

from collections.abc import Callable
from itertools import pairwise

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import msg, percent
from boardgames_qt.games.above_and_below import stories, sums
from boardgames_qt.games.above_and_below.aid import deeds
from boardgames_qt.games.above_and_below.aid.bookmark import OPEN, READER, closed_book
from boardgames_qt.games.above_and_below.aid.endings import HAS_CAVE, settle
from boardgames_qt.games.above_and_below.aid.party import LARGEST_PARTY, Party, explorer, gather, members
from boardgames_qt.games.above_and_below.aid.village import Village
from boardgames_qt.games.above_and_below.book import Approach, Encounter
from boardgames_qt.games.above_and_below.lanterns import threshold_reached
from boardgames_qt.games.above_and_below.pack import HAMMER, QUILL, VillagePack

CHOICE, LANTERNS = "page.choice", "page.lanterns"


def read(p: Page[VillagePack]) -> None:
    encounter = p.pack.encounter.get(p.word(OPEN, p.pack.encounter, ""))
    if encounter is None:
        closed_book(p)
        return
    seat = p.value(READER, 0, p.players - 1, explorer(p))
    p.heading(msg("{seat}: {title}", seat=seat, title=encounter.id))
    _narrate(p, encounter, lambda story: story.scene)
    number = p.value(CHOICE, 0, len(encounter.choices))
    if not number:
        _choose(p, seat, encounter)
        return
    choice = encounter.choices[number - 1]
    p.heading(msg("▸ {choice}", choice=choice.id))
    total = p.value(LANTERNS, 0, 99, -1) if choice.thresholds[0] else 0
    if total < 0:
        _ask_lanterns(p, seat, encounter, number)
        _illustrate(p, encounter)
        return
    reached = threshold_reached(choice.thresholds, total)
    _narrate(p, encounter, lambda story: story.ending(number, failed=reached is None))
    _illustrate(p, encounter)
    p.answer(msg("Failure") if reached is None else msg("Success"))
    if not choice.thresholds[0]:
        _terms(p, choice)
    settle(p, seat, deeds.reward_of(choice, reached), reached)


def _narrate(p: Page[VillagePack], encounter: Encounter, passage: Callable[[stories.Story], str]) -> None:
    p.prose({language: passage(stories.story(encounter, language)) for language in stories.LANGUAGES})


def _illustrate(p: Page[VillagePack], encounter: Encounter) -> None:
    p.new_column()
    p.diagram((encounter.id, encounter.setting))


def _ending(p: Page[VillagePack], seat: int, encounter: Encounter, number: int, total: int) -> Changes:
    """What the explorer's village remembers of it."""
    done = [deeds.story(encounter.id, number, total, has_cave=bool(p.value(HAS_CAVE)))]
    if not encounter.sequel and any(p.pack.villager[tile.name].quirk == "unsettling" for tile in members(p, seat)):
        done.insert(0, f"{deeds.MOVED}-1")
    return {Village(p, seat).key("deeds+"): done}


def _choose(p: Page[VillagePack], seat: int, encounter: Encounter) -> None:
    """The party is shown beside the choices, but is read before them for their odds."""
    party, bonuses = _muster(p.afresh(), seat, encounter)
    for number, choice in enumerate(encounter.choices, 1):
        if p.viewer in (None, seat):
            ending = {} if choice.thresholds[0] else _ending(p, seat, encounter, number, 0)
            with p.of_seat(seat):
                p.buttons(Act(choice.id, {CHOICE: number, **ending}))
        else:
            p.heading(msg("{name}", name=choice.id))
        _prospects(p, choice, party, bonuses.get(choice.helped_by or "", 0))
        _terms(p, choice)
    _illustrate(p, encounter)
    _muster(p, seat, encounter)


def _muster(p: Page[VillagePack], seat: int, encounter: Encounter) -> tuple[Party | None, dict[str, int]]:
    """The party, and the lanterns that it has from each thing that helps on this page."""
    party = gather(p, seat)
    if party is None:
        return None, {}
    helpers = dict.fromkeys(choice.helped_by for choice in encounter.choices if choice.helped_by)
    with p.of_seat(seat):
        return party, {helper: _bonus(p, Village(p, seat), party, helper) for helper in helpers}


def _bonus(p: Page[VillagePack], village: Village, party: Party, helper: str) -> int:
    key = f"party.with.{helper}"
    if helper not in (HAMMER, QUILL):
        return sums.ITEM_BONUS * bool(
            village.count(helper) or p.check(key, msg("Your village owns {item}", item=helper))
        )
    if p.items(key):  # Typed in an older session, whose party did not know its tools.
        label = msg("Hammers in the party") if helper == HAMMER else msg("Quills in the party")
        return p.number(key, label, 0, LARGEST_PARTY)
    return sum(tile.tool == helper for tile in party.members)


def _prospects(p: Page[VillagePack], choice: Approach, party: Party | None, bonus: int) -> None:
    if not choice.thresholds[0]:
        p.line(msg("No roll is needed."))
    elif not party:
        p.line(msg("Lanterns needed: {needs}", needs=choice.thresholds))
    else:
        for needs in choice.thresholds:
            plain, strained = (percent(party.chance(needs, bonus, count)) for count in (0, len(party.faces)))
            if plain == strained:
                p.line(msg("%n lantern(s): {odds}", n=needs, odds=plain))
            else:
                p.line(msg("%n lantern(s): {odds}, or {better} if all exert", n=needs, odds=plain, better=strained))


def _terms(p: Page[VillagePack], choice: Approach) -> None:
    if choice.fee:
        p.warning(msg("Costs %n coin(s).", n=choice.fee))
    if choice.helped_by == HAMMER:
        p.note(msg("Each hammer in the party adds a lantern."))
    elif choice.helped_by == QUILL:
        p.note(msg("Each quill in the party adds a lantern."))
    elif choice.helped_by:
        p.note(msg("Owning {item} adds %n lantern(s).", item=choice.helped_by, n=sums.ITEM_BONUS))


def _ask_lanterns(p: Page[VillagePack], seat: int, encounter: Encounter, number: int) -> None:
    choice = encounter.choices[number - 1]
    needs = choice.thresholds
    party, bonuses = _muster(p.afresh(), seat, encounter)
    _prospects(p, choice, party, bonuses.get(choice.helped_by or "", 0))
    _terms(p, choice)

    def reaching(total: int) -> Changes:
        return {LANTERNS: total, **_ending(p, seat, encounter, number, total)}

    acts = [Act(msg("Fewer than {needs}", needs=needs[0]), reaching(0))]
    for low, above in pairwise(needs):
        acts.append(Act(msg("{low} to {high}", low=low, high=above - 1) if above - low > 1 else low, reaching(low)))
    acts.append(Act(msg("{needs} or more", needs=needs[-1]), reaching(needs[-1])))
    with p.of_seat(seat):
        p.buttons(*acts, label=msg("Roll, reroll and exert. How many lanterns in the end?"))
        p.buttons(Act(msg("Back to the choices"), {CHOICE: None}))
