"""A party's exact odds, and its dice."""

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.tools import roll
from boardgames_qt.core.messages import msg, percent
from boardgames_qt.games.above_and_below.aid import tiles
from boardgames_qt.games.above_and_below.aid.party import DICE, EXPLORER, PARTY, Party, explorer, gather
from boardgames_qt.games.above_and_below.lanterns import SIDES, lanterns
from boardgames_qt.games.above_and_below.pack import VillagePack

HIGHEST_THRESHOLD = 20
USUAL_THRESHOLDS = range(2, 9)


def odds(p: Page[VillagePack]) -> None:
    """Any phone can weigh up its own party, but the threshold and the dice are the explorer's."""
    seat = explorer(p)
    if p.viewer is not None and p.viewer != seat:
        if party := gather(p, p.viewer):
            _table(p, party, 0)
        return
    if p.viewer is None:
        others = {other: {**p.cleared(PARTY), EXPLORER: other} for other in p.seats if other != seat}
        acts = (Act(name, others.get(each, {}), lit=each == seat) for each, name in p.seat_names.items())
        p.buttons(*acts, label=msg("Who is exploring?"))
    party = gather(p, seat)
    with p.of_seat(seat):
        bonus = p.number("party.bonus", msg("Extra lanterns from the story"), 0, HIGHEST_THRESHOLD)
        dice = roll(p, DICE, SIDES, len(party.faces) if party else 1)
    if party and len(dice) == len(party.faces):
        rolled = [lanterns(faces, die) for faces, die in zip(party.faces, dice, strict=True)]
        each = zip(party.members, rolled, strict=True)
        named = tuple(msg("{tile} → {count}", tile=tiles.label(p.pack, tile), count=count) for tile, count in each)
        p.line(msg("{each}. Lanterns: {total}.", each=named, total=sum(rolled) + bonus))
    p.new_column()
    with p.of_seat(seat):
        needs = p.number("threshold", msg("Threshold"), 1, HIGHEST_THRESHOLD, default=3)
    if party:
        exact = party.chance(needs, bonus)
        p.answer(msg("{odds} unhurt", odds=percent(exact, 1)))
        p.note(msg("Exactly {odds}, with rerolls used best.", odds=str(exact)))
        _table(p, party, bonus, needs)
    else:
        p.note(msg("Enter a party to see its exact chance of each threshold."))


def _table(p: Page[VillagePack], party: Party, bonus: int, *thresholds: int) -> None:
    size = len(party.faces)
    exertions = sorted({0, 1, min(2, size), size})
    p.rows(
        [msg("Threshold"), *(msg("%n exert(s|)", n=count) if count else msg("Unhurt") for count in exertions)],
        (
            [threshold, *(percent(party.chance(threshold, bonus, count), 1) for count in exertions)]
            for threshold in sorted({*USUAL_THRESHOLDS, *thresholds})
        ),
    )
