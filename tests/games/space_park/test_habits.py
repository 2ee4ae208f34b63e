"""The habits that mistakes are put down to."""

from tests.support.habits import habit
from tests.support.space_park import CANYON, OUTPOST, SEAS, WOODS, held, position

SEEKER = ["eclipse_seeker"]


def test_a_badge_is_completed_too_late_or_too_soon():
    s = position(rockets=(OUTPOST, WOODS, SEAS), hands=[SEEKER], stock=[held(moon=3)])
    scoring, gathering = f"visit {OUTPOST},complete eclipse_seeker", f"visit {SEAS}"
    assert habit(s, scoring, gathering) == "Putting off a badge that you could complete"
    assert habit(s, gathering, scoring) == "Rushing to complete a badge that could wait"


def test_crystals_count_by_the_badge_that_needs_them():
    s = position(hands=[SEEKER], stock=[held(moon=2)])
    assert habit(s, f"visit {WOODS}", f"visit {SEAS}") == "Passing up crystals that your badges need"


def test_a_pass_that_buys_the_same_visit_is_wasted():
    s = position(hands=[SEEKER, ["night_owl"]], stock=[held(passes=1)], rockets=(WOODS, CANYON, OUTPOST))
    assert habit(s, f"visit {WOODS}", f"travel {OUTPOST},visit {WOODS}") == "Spending passes too freely"
