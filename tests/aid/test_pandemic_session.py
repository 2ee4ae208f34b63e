"""Putting Pandemic's tracker right, and what it shares with the other tools and the board."""

from fractions import Fraction
from functools import cache

import pytest

import boardgames_qt as bg
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.standings import glance
from boardgames_qt.core.aid.walker import round_now
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.messages import Wording
from boardgames_qt.games.pandemic.odds import infection_chances
from boardgames_qt.games.pandemic.turn import DrawCard
from tests.support.aid import AtTable, sentences, sitting
from tests.support.pandemic import GAME

NINE = ["lima", "lagos", "miami", "cairo", "algiers", "osaka", "tokyo", "seoul", "paris"]
WORDS = Wording(names=GAME.shipped_pack().names, players=("Ann", "Bo", "Cy"))


class Evening:
    """A session used through its pages, with no window."""

    def __init__(self, *steps, players=2):
        self.sitting = sitting("pandemic", players)
        self.do(*steps)

    def page(self, tool):
        return self.sitting.page(next(each.fill for each in self.sitting.aid.tools() if each.id == tool))

    def text(self, tool="tracker"):
        return "\n".join(map(WORDS.say, sentences(tuple(self.page(tool).blocks))))

    def do(self, *steps, tool="tracker"):
        """Each is a city to tap, or a button's label or id."""
        for step in steps:
            page = self.page(tool).blocks
            offered = {city: tap for block in page for city, tap in getattr(block, "taps", {}).items()}
            for act in (act for block in page for act in getattr(block, "acts", ())):
                offered[act.label if isinstance(act.label, str | int) else WORDS.say(act.label)] = act.changes
            self.sitting.enter(offered[step])

    @property
    def taps(self):
        return self.page("score").items("tracker.taps")

    @property
    def warnings(self):
        return [
            WORDS.say(each.message) for each in self.page("tracker").blocks if getattr(each, "style", 0) == "warning"
        ]

    def onto_the_board(self, players=2):
        start = self.sitting.aid.head_start(self.page("score"))
        match = Match(GAME, [Seat("")] * players, {"epidemics": start.options["epidemics"]}, seed=None)
        while not start.due(match.state):
            match.play(match.state.moves()[0])
        moves = start.playable(match)
        for move in moves:
            match.play(move)
        return match.state, len(start.moves) - len(moves), " ".join(map(WORDS.say, start.notes))


@cache
def real_game(turns, seed=2):
    """The presses and taps of each turn of a dealt standard game, and the position after the last."""
    match, steps = Match(GAME, [Seat("")] * 2, {"epidemics": 5}, seed=seed), [[]]
    s = match.state.copy()
    while s.turns <= turns:
        if isinstance(s.step, DrawCard) and not s.drawn:
            s.cubes.clear()
            s.supply, s.outbreaks = dict.fromkeys(s.supply, 24), 0
            steps.append([])
        chosen = None if s.actor is bg.CHANCE else s.moves()[0 if s.step.topic == "drawing" else -1]
        move = chosen or s.step.verb[s.step.deal(s, match.dealer)]
        steps[-1] += {"infect": [move[-1]], "epicentre": ["Epidemic", move[-1]]}.get(move.verb, [])
        s.apply(move)
    return steps, s


def test_the_entries_of_a_typical_game_raise_no_doubt_and_leave_the_board_with_the_real_deck():
    (steps, real), evening = real_game(16), Evening("Standard (5 epidemics)")
    for turn, taps in enumerate(steps):
        evening.do(*taps)
        while round_now(evening.page("score")) <= turn:
            evening.do("Next", tool="walk")
        assert not evening.warnings
    evening.sitting.enter({"cures": 4})
    evening.sitting.enter({"outbreaks": 3})
    evening.do("Record the result", tool="score")
    assert len(evening.sitting.entries) == 55
    s, dropped, _ = evening.onto_the_board()
    assert (dropped, s.turns, s.active, s.epidemics, s.outbreaks) == (0, 17, 0, real.epidemics, 3)
    assert (s.infected, s.infections.chances(20)) == (real.infected, real.infections.chances(20))
    assert s.deck.unseen().count("epidemic") == 5 - real.epidemics
    chance, epidemics, rate, left = (row.values for row in evening.sitting.aid.measures(evening.page("score")))
    assert (chance[0], epidemics[-1], rate[-1], left) == (20, real.epidemics, real.rate, tuple(range(48, 16, -2)))


@pytest.mark.parametrize(
    ("slip", "warning", "offer", "meant"),
    [
        (["Epidemic", "delhi", "essen"], "other cards lie above", "It was Paris", {10: "infect:paris"}),
        (["Epidemic", "delhi", "essen"], "other cards", "The earlier Paris was Essen", {8: "infect:essen"}),
        (["delhi", "osaka"], "already among the discards", "The earlier Osaka was Taipei", {5: "infect:taipei"}),
        (["delhi", "osaka"], "already among", "Delhi was an epidemic", {9: "epidemic:delhi"}),
        (["Epidemic", "lima"], "already among", "It was Bogotá", {9: "epidemic:bogota"}),
        (["Resilient Population", "madrid"], "not among the discards", "It was Paris", {9: "remove:paris"}),
    ],
)
def test_an_impossible_card_gets_a_warning_and_a_swap_that_settles_it(slip, warning, offer, meant):
    evening = Evening(*NINE, *slip)
    before = evening.taps
    assert warning in evening.warnings[0]
    assert "(?)" in evening.text("history").split("\n", 1)[1]
    evening.do(offer)
    assert (evening.taps, evening.warnings) == ([meant.get(at, tap) for at, tap in enumerate(before)], [])


def test_a_tap_that_is_vouched_for_counts_the_same_and_is_not_questioned_again():
    evening = Evening(*NINE, "Epidemic", "delhi", "essen", "It is right", "lima")
    assert (evening.warnings, "Discarded: Essen, Lima" in evening.text()) == ([], True)


def test_an_epidemic_out_of_its_pile_is_remarked_on():
    assert "No epidemic could come" in Evening(*NINE, "Epidemic", "delhi", "Epidemic", "essen").warnings[0]
    unseen = [city for city in GAME.shipped_pack().city if city not in NINE]
    evening = Evening(*NINE, *unseen[:12])
    assert not evening.warnings
    evening.do(unseen[12])  # the seventh turn finishes a pile of 13
    assert "should have come by now" in evening.warnings[0]


def test_resilient_population_is_played_twice_at_most_and_that_only_with_the_planner():
    evening = Evening(*NINE, "Resilient Population", "lima", "Resilient Population", "lagos")
    assert not evening.warnings
    evening.do("Resilient Population", "miami")
    assert evening.warnings[0].startswith("Resilient Population has been played 3 times.")
    evening.do("Take it back")
    evening.do("medic", "scientist", tool="setup")
    assert "nobody is the Contingency Planner" in evening.warnings[0]


def test_any_entry_of_the_history_is_replaced_deleted_or_inserted_and_the_turn_follows():
    evening = Evening(*NINE, "delhi", "essen")
    evening.do("Lagos", "kinshasa", "Delhi", "Epidemic", "delhi", tool="history")
    assert (evening.taps[1], evening.taps[9:]) == ("infect:kinshasa", ["epidemic:delhi", "infect:essen"])
    assert "Ann: Infect cities" in evening.text("walk")
    evening.do(
        "Essen (?)", "Insert before it", "lima", "Essen (?)", "Insert after it", "One Quiet Night", tool="history"
    )
    assert evening.taps[10:] == ["infect:lima", "infect:essen", "quiet"]
    assert evening.text("walk").startswith("Turn 3")
    evening.do("One Quiet Night", "Delete it", tool="history")
    assert evening.text("walk").startswith("Turn 2")
    evening.sitting.undo()
    assert evening.taps[-1] == "quiet"


def test_the_first_entry_of_a_long_game_can_be_reached():
    evening = Evening(*NINE, *["One Quiet Night"] * 12)
    evening.do("Earlier turns", "Lima", "bogota", tool="history")
    assert evening.taps[0] == "infect:bogota"


def test_turns_the_tracker_the_sheet_and_the_scoreboard_agree():
    evening = Evening(players=3)
    evening.do("Cy", tool="first")
    evening.do("medic", "scientist", "researcher", tool="setup")
    evening.do(*NINE, "Epidemic", "delhi")
    assert "Cy: Infect cities\nNext\nTurn up 2 infection cards" in evening.text("walk")
    assert "Quarantine" not in evening.text("walk")
    evening.do("lima", "cairo")
    assert "Turn 2, Ann: tap 2" in evening.text()
    assert "\nMedic: " in evening.text("walk")
    assert "Ann (Medic), Bo (Scientist), Cy (Researcher)\nTurn 2, after 1 epidemic" in evening.text("score")
    assert [figure for _, figure in glance(evening.sitting).figures] == [46, "0%", "1/4", 2]
    evening.do(*["Next"] * 6, tool="walk")
    assert [figure for _, figure in glance(evening.sitting).figures] == [42]
    evening.do("osaka", "tokyo")
    assert evening.text("walk").startswith("Turn 4")
    evening.do("Skip to turn 4")
    assert ("Turn 4, Cy: tap 2" in evening.text(), evening.warnings) == (True, [])
    assert evening.page("score").outcome is None
    evening.sitting.enter({"tracker.taps+": "deck:1"})
    assert str(evening.page("score").outcome.reason) == "The player deck ran out."


def test_a_phone_enters_only_its_own_role():
    evening = Evening()
    evening.do("medic", tool="setup")
    page = evening.sitting.page(evening.sitting.aid.tools()[0].fill, viewer=1)
    (at,) = page.owners
    assert {key for act in page.blocks[at].acts for key in act.changes} == {"role.1"}


def test_the_board_takes_over_events_and_says_what_it_leaves():
    six = ["essen", "milan", "delhi", "moscow", "tehran", "sydney"]
    s, dropped, notes = Evening(*NINE, "Resilient Population", "lima", "Forecast", *six, *six[:3]).onto_the_board()
    assert (dropped, s.boxed, s.infected, s.turns, s.active) == (0, ("lima",), (*NINE[1:], *six[:2]), 2, 1)
    assert infection_chances(s) == dict.fromkeys(six[2:4], Fraction(1))
    assert "This turn is unfinished" in notes
    s, _, notes = Evening("lima", "lagos", "lima", *NINE[2:], "delhi").onto_the_board()
    assert (s.infected, "cannot be carried over" in notes) == (("lima", "lagos"), True)
    assert Evening(*NINE, *six[:4], players=3).onto_the_board(players=2)[1] == 1


def test_the_map_fills_the_window_and_the_board_goes_on_from_it(person):
    person.window.resize(1366, 768)
    table = AtTable(person, "pandemic", ["Ann", "Bo"])
    for entry in Evening("Heroic (6 epidemics)", *NINE, "Epidemic", "delhi", "lima").sitting.entries:
        table.sitting.enter(dict(word.split("=") for word in entry.split()))
    table.sitting.enter({"role.0": "medic", "role.1": "scientist"})
    table.open("tracker")
    diagram, _ = table.place_of("lima")
    place = diagram.geometry()
    table.tap("essen")
    assert (diagram.geometry(), place.width() > 1000, place.height() > 480) == (place, True, True)
    offers = table.body.views[blocks.Buttons, "Buttons 1"]
    assert offers.visibleRegion().boundingRect() == offers.rect()
    table.press("It was Paris")
    table.press("Follow the table")
    person.press("Start")
    for card in ("jakarta", "essen", "milan", "moscow", "london", "madrid", "chicago", "atlanta"):
        person.click(card)
    table._settle()
    s = person.state
    assert (s.difficulty, s.roles, s.turns, s.active, s.epidemics) == (6, ["medic", "scientist"], 2, 1, 1)
    assert (s.infected, s.cubes["lima", "yellow"]) == (("lima", "paris"), 3)
    assert "Put those right with Correct." in person.window.notices.text.text()
    assert bg.load(person.window.saver.path).state() == s
