"""The habits that mistakes are put down to."""

from tests.support.habits import habit
from tests.support.maya import position

ONE_GAP = ["corn1 h7 g7 g8 g9 j10", "squash1 g10 h11 i10 j9 j8"], {"tikal": "h9 h10 i9 i8"}


def test_a_city_is_enclosed_or_not_by_whom_it_pays():
    closing, elsewhere = "plant i7,sow pepper2,done", "plant g6,sow pepper2,done"
    assert habit(position("pepper2", *ONE_GAP), closing, elsewhere) == "Leaving a city open when it paid to enclose it"
    s = position("pepper2", ["corn1 h7", "squash1 g7 g8 g9 j10 g10 h11 i10 j9 j8"], ONE_GAP[1])
    assert habit(s, elsewhere, closing) == "Enclosing a city that pays a rival more"


def test_an_expansion_is_blamed_for_the_rival_or_for_the_tile():
    s = position("corn1 pepper1", ["", "squash2 h7 g7"])
    assert habit(s, "plant i7,sow corn1,done", "expand h9,spend corn1") == "Expanding a city in a rival's favour"
    s = position("corn1 pepper1", ["corn2 h9 h10"])
    assert habit(s, "expand h7,spend pepper1", "expand h7,spend corn1") == "Using up tiles that were worth keeping"
