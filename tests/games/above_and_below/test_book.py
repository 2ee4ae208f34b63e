"""The shipped encounter book, its secrecy, and packs that are refused."""

import re
from collections import Counter
from random import Random
from statistics import mean

import pytest

from boardgames_qt.core.errors import PackError
from boardgames_qt.core.piles import Pile
from boardgames_qt.games.above_and_below.book import FAILED, NOTHING, lines
from boardgames_qt.games.above_and_below.stories import stories, story
from tests.support.above_and_below import GAME, PACK, SAMPLE, bot_game, explore, play, position
from tests.support.packs import edited_pack
from tests.support.positions import legal

BOOK = PACK.book.items
STRONG = "kestrel yara rook"


def test_the_book_has_ninety_encounters_with_choices_and_one_for_each_special_villager():
    assert len(BOOK) >= 90
    assert {len(encounter.choices) for encounter in BOOK} == {2, 3}
    joining = Counter(reward.villager for reward in PACK.rewards)
    assert [joining[special.id] for special in PACK.specials.items] == [1, 1, 1, 1]


def test_every_encounter_is_reached_and_every_choice_can_be_won_and_finished():
    start, met = position(book=None, ready=STRONG), set()

    def try_every_choice(s):
        met.add(s.page.encounter)
        for choice in legal(s):
            after = play(s.copy(), choice)
            while after.reading and after.page.choice:
                after.apply("roll 6" if "roll 6" in legal(after) else after.moves()[0])
                assert after.page.reached != FAILED
            if after.reading:
                try_every_choice(after)
            else:
                assert (after.actor, after.caves[0] > 0) == (1, True)

    for opening in PACK.openings:
        s = start.copy()
        s.unmet = Pile.of("encounters", [opening])
        try_every_choice(explore(s, STRONG))
    assert met == set(PACK.encounter)


@pytest.mark.parametrize(("language", "script"), [("en", "^[ !#-~“”]+$"), ("ja", "[\u3040-\u30ff]")])
def test_every_scene_and_ending_is_written_and_no_two_are_alike(language, script):
    assert list(stories(language)) == list(PACK.encounter)
    passages = []
    for encounter in BOOK:
        told = story(encounter, language)
        passages.append(told.scene)
        for choice, ending in zip(encounter.choices, told.endings, strict=True):
            passages += [ending.success, ending.failure] if choice.tiers[0].needs else [ending.success]
    assert all(re.search(script, passage) for passage in passages)
    assert len(set(passages)) == len(passages)


def test_no_name_in_the_pack_has_straight_quotes():
    assert [text for text in PACK.texts() if '"' in text] == []


def test_the_japanese_book_does_without_the_pronouns_of_english():
    passages = [text for told in stories("ja").values() for text in (told.scene, *map(str, told.endings))]
    assert [text for text in passages if re.search("あなた|彼", text)] == []


def test_an_encounter_without_prose_still_has_a_story_to_show():
    assert [ending.success for ending in story(SAMPLE, "ja").endings] == ["", ""]


def test_most_pages_have_an_easy_way_and_rewards_rise_with_thresholds():
    assert mean(min(min(choice.thresholds) for choice in each.choices) <= 3 for each in BOOK) > 0.75
    pools = PACK.prizes.pools
    precious = {needs: mean(bool({"ore", "amethyst"} & {*r.items}) for r in pools[needs]) for needs in (2, 3, 7)}
    assert (precious[2], precious[3], precious[7] > 0.4) == (0, 0, True)
    coins = [mean(reward.coins for reward in pools[needs] if reward.coins) for needs in (3, 4, 6)]
    assert coins == sorted(coins)


def test_a_view_shows_thresholds_but_no_reward():
    view = explore(position(book=None)).seen_by(0)
    assert view.rewards == ()
    assert {reward for _, reward in lines(view.pack.book.items)} == {NOTHING}
    assert list(view.pack.line_number) == list(PACK.line_number)


def test_a_guess_samples_rewards_by_threshold_and_keeps_those_that_were_earned():
    s = explore(position(book=None, ready=STRONG), STRONG, "choose 1, roll 6, roll 6, roll 6")
    guess = s.seen_by(1).guess(Random(0))
    assert guess.rewards != s.rewards
    for (_, _, threshold), number in PACK.line_number.items():
        assert guess.rewards[number] in PACK.prizes.pools[threshold]
    ((line, reward),) = s.earned
    assert guess.rewards[line] == reward


def test_shuffling_the_unplayed_rewards_changes_no_bot_move():
    rng, bot, choices = Random(0), GAME.engine.bots["normal"], 0
    for s in bot_game(["normal"] * 3, 1):
        if isinstance(seat := s.actor, int):
            shuffled = s.copy()
            rewards = rng.sample(s.rewards, len(s.rewards))
            shuffled.rewards = tuple(dict(s.earned).get(line, reward) for line, reward in enumerate(rewards))
            assert shuffled.seen_by(seat) == s.seen_by(seat)
            assert bot(shuffled, seat, s.moves(), rng) == bot(s, seat, s.moves(), rng)
            choices += s.moves()[0].verb == "choose"
    assert choices > 5


def first_choice(data):
    return data["book"]["items"][0]["choices"][0]


@pytest.mark.parametrize(
    ("edit", "field"),
    [
        (lambda d: d["tracks"].update(slot_income=[5]), "tracks.slot_income"),
        (lambda d: d["tracks"].update(torch=12), "tracks.torch"),
        (lambda d: d["tracks"].update(highest_bid=2), "tracks.highest_bid"),
        (lambda d: d["drinks"]["items"].pop(), "drinks.items"),
        (lambda d: d["starters"]["items"].pop(), "starters.items"),
        (lambda d: d["villagers"]["items"][0].update(faces=[[4, 2], [1, 1]]), "villagers.items[0].faces"),
        (lambda d: d["houses"]["items"][0].update(id="cave"), "houses.items[0].id"),
        (lambda d: d["houses"]["items"][0].update(good="gold", stock=1), "houses.items[0].good"),
        (lambda d: d["houses"]["items"][0].update(renews=True), "houses.items[0].good"),
        (lambda d: d["figures"]["starting_house"].update(potions=1), "figures.starting_house.potions"),
        (lambda d: d["book"].update(items=[]), "book.items"),
        (lambda d: [choice.update(fee=1) for choice in d["book"]["items"][0]["choices"]], "book.items[0].choices"),
        (lambda d: first_choice(d)["tiers"].reverse(), "book.items[0].choices[0].tiers"),
        (lambda d: first_choice(d).update(failure={"then": "ferryman"}), "book.items[0].choices[0].failure.then"),
    ],
)
def test_a_wrong_pack_is_refused_with_its_field(edit, field):
    with pytest.raises(PackError) as refusal:
        edited_pack(GAME, edit)
    assert str(refusal.value.message).startswith(f"{field}: ")


def test_a_bare_pack_plays_to_the_end():
    def strip(data):
        for table in ("villagers", "specials", "houses", "outposts", "key_houses", "star_houses"):
            data[table]["items"] = []
        data["book"]["items"] = data["book"]["items"][:1]

    *_, s = bot_game(["normal", "random", "normal"], 0, edited_pack(GAME, strip))
    assert s.result().winners
