"""Which of our stories have been told, and drawing one that has not."""

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import msg
from boardgames_qt.games.above_and_below.aid.party import EXPLORER, PARTY, on_turn
from boardgames_qt.games.above_and_below.pack import VillagePack

MET, THIS_GAME = "met", "told"
"""Every story told since the book was last started afresh, which the next session carries, and those of this game."""
PAGE = "page."
"""Every key that lasts for one page begins with this."""
OPEN, READER = "page.encounter", "page.seat"


def untold(p: Page[VillagePack], key: str = MET) -> list[str]:
    told = set(p.items(key))
    return [name for name in p.pack.openings if name not in told]


def turning(p: Page[VillagePack], name: str, seat: int) -> Changes:
    return {**p.cleared(PAGE), OPEN: name, READER: seat, f"{MET}+": name, f"{THIS_GAME}+": name}


def offer_story(p: Page[VillagePack]) -> None:
    """One tap says who explores and draws their story. A book that has run out keeps back only this game's."""
    pool, again = untold(p), dict[str, object]()
    if not pool:
        pool = untold(p, THIS_GAME)
        again = {MET: p.items(THIS_GAME)} if pool else {MET: None, THIS_GAME: None}
        p.note(msg("Every story has been told, so the next one starts the book again."))
    rng, used = p.luck(MET)
    name = rng.choice(pool or p.pack.openings)

    def drawing(seat: int) -> Changes:
        return {**again, **turning(p, name, seat), **p.cleared(PARTY), EXPLORER: seat, **used}

    if p.viewer is None:
        acts = (Act(text, drawing(seat), primary=seat == on_turn(p)) for seat, text in p.seat_names.items())
        p.buttons(*acts, label=msg("Draw a story for"))
    else:
        with p.of_seat(p.viewer):
            p.buttons(Act(msg("Draw a story"), drawing(p.viewer), primary=True))


def closed_book(p: Page[VillagePack]) -> None:
    p.answer(msg("Ready to go down?"))
    offer_story(p)
    p.line(msg("Send your party onto a cave card as usual, then draw one of our stories instead of a paragraph."))
    p.line(msg("The explorer can read it too: each reward stays hidden until it is earned."))
    left, count = len(untold(p)), len(p.pack.openings)
    p.note(msg("Stories not yet told: {left} of {count}. Earlier evenings count too.", left=left, count=count))
    if left < count:
        p.buttons(Act(msg("Start the book afresh"), {MET: None, THIS_GAME: None}))
