"""Above and Below in My box."""

from random import Random

from msgspec.structs import replace

from boardgames_qt.bots.analysis.chances import chances_of
from boardgames_qt.bots.hints import suggest
from boardgames_qt.bots.levels import answer, levels, question
from boardgames_qt.core.packs import examine, parse_toml
from boardgames_qt.core.provenance import play_alike
from boardgames_qt.games.above_and_below.actions import Act
from boardgames_qt.shipped import pack_path
from tests.support.above_and_below import GAME, PACK, SAMPLE, with_book
from tests.support.box import Owner
from tests.support.exercising import play_through, sit_through


def test_our_book_is_no_stand_in_to_confirm_but_still_tells_packs_apart():
    assert "book" not in PACK.tables()
    assert not play_alike(PACK, with_book(SAMPLE))
    assert play_alike(PACK, replace(PACK, name="Mine"))


def test_all_faults_are_listed_at_their_fields():
    data = parse_toml(pack_path(GAME.id).read_text("utf-8"))
    data["goods"]["items"].append({"id": "gold", "name": "gold"})
    data["starters"]["items"][1]["faces"] = [[3, 2], [2, 1]]
    data["houses"]["items"][0]["good"] = "gold"
    fields = [each.field for each in examine(data, type(PACK), GAME.id)[1]]
    assert fields == ["goods.items", "starters.items[1].faces", "houses.items[0].stock"]


def test_a_pack_changed_in_the_editor_is_played_advised_and_kept_at_the_table(person):
    owner = Owner(person, GAME.id)
    owner.open("Special villagers' dice")
    owner.pick("Glogo")
    owner.press("Remove it")
    owner.open("Houses")
    owner.press("Add")
    owner.fill({"Name": "Mill", "Cost": 1, "Goods to harvest": "ore", "How many it holds": 4})
    owner.open("Cave cards, for the printed book")
    owner.press("Add")
    pack = owner.pack
    assert (owner.problems(), len(pack.cave_cards.items)) == ([str(pack.warnings()[0])], 1)
    assert [(card.good, card.stock) for card in pack.houses.items if card.name == "Mill"] == [("ore", 4)]
    assert "glogo" not in {reward.villager for reward in pack.rewards}

    match = play_through(GAME, pack, Random(1), thought=0.5)
    index = next(at for at in range(len(match.entries)) if isinstance(match.state_at(at).step, Act))
    early = match.fork(index, match.seats, 1)
    asked = question(early, early.state.actor, early.state.moves())
    assert {answer(asked._replace(level=level)) for level in levels(GAME)} <= set(asked.moves)
    assert suggest(asked).line
    assert 0 < chances_of(GAME.id, early.state)[0] < 1
    sit_through(GAME, pack, Random(1))
