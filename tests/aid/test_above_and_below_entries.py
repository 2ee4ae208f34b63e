"""A game between bots, copied into Above and Below's aid as a table would: `python -m` this prints the entries."""

from collections import Counter

import pytest
from msgspec.structs import replace

from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.standings import by_round
from boardgames_qt.core.messages import msg
from boardgames_qt.games.above_and_below.aid import AID, catalogue, tiles
from boardgames_qt.games.above_and_below.aid.income import end_round
from boardgames_qt.games.above_and_below.aid.keeping import keep
from boardgames_qt.games.above_and_below.aid.reading import read
from boardgames_qt.games.above_and_below.aid.village import Village
from boardgames_qt.games.above_and_below.scoring import points
from tests.support.above_and_below import GAME, PACK, bot_game
from tests.support.aid import sitting

GOODS = [good.id for good in PACK.goods.items]
TABLES = ("tracks", "starters", "villagers", "specials")
READ = replace(PACK, **{name: replace(getattr(PACK, name), source="printed") for name in TABLES})
"""A box whose figures were read on an earlier evening."""


def reputation(s, seat):
    return s.reputation[seat] - PACK.tracks.torch


def tile_label(name):
    return tiles.label(READ, tiles.tile_of(READ.villager[name]))


class Scribe:
    """At one screen. It follows each story as it is told, and brings the villages up to date as each round ends."""

    def __init__(self, players, seed, *, keeps_villages):
        self.keeps_villages = keeps_villages
        self.session, self.count, self.totals, self.explorations = sitting(GAME.id, players), Counter(), [], 0
        self.session.pack, told, number = READ, 0, 1
        for s in bot_game(["normal"] * players, seed):
            for page in s.journal[told:]:
                self.explore(page)
            told = len(s.journal)
            if s.round > number or s.outcome:
                self.end_round(s)
                number += 1
        self.result = s.outcome
        self.score(s)

    def enter(self, tool, changes):
        self.count[tool.__name__] += self.session.enter(changes)

    def acts(self, tool, title=None):
        rows = (block for block in self.session.page(tool).blocks if isinstance(block, blocks.Buttons))
        return [act for row in rows if title is None or title in str(row.label) for act in row.acts]

    def press(self, tool, label, title=None, lit=False):
        self.enter(tool, next(act.changes for act in self.acts(tool, title) if (act.label, act.lit) == (label, lit)))

    def village(self, seat):
        return Village(self.session.page(lambda p: None), seat)

    def explore(self, page):
        encounter = PACK.encounter[page.encounter]
        if encounter.sequel:
            self.press(read, msg("Turn the page"))
        else:
            self.explorations += 1
            if not self.acts(read, "Draw a story"):
                self.press(read, msg("All are injured: go home"))
            drawn = self.acts(read, "Draw a story")[page.seat].changes
            self.enter(read, {**drawn, **dict.fromkeys(("page.encounter", "met+", "told+"), page.encounter)})
        going = Counter(act.label for act in self.acts(read, "party") if act.lit)
        for label in (going - Counter(map(tile_label, page.party))).elements():
            self.press(read, label, "party", lit=True)
        for name in page.party:
            going[tile_label(name)] -= 1
            if going[tile_label(name)] >= 0:
                continue
            if any(act.label == tile_label(name) and not act.lit for act in self.acts(read, "party")):
                self.press(read, tile_label(name), "party")
            else:
                self.press(read, msg("Someone new…"))
                self.press(read, tile_label(name), "Which kind is it?")
        choice, shown = encounter.choices[page.choice - 1], self.session.page(read)
        for field in shown.fields():
            if field.value != page.rerolls:
                self.enter(read, {field.key: page.rerolls})
        if page.bonus and any(block.key == f"party.with.{choice.helped_by}" for block in shown.blocks):
            self.enter(read, {f"party.with.{choice.helped_by}": 1})
        self.press(read, choice.id)
        if choice.thresholds[0]:
            self.enter(
                read, self.acts(read, "How many")[sum(needs <= page.reached for needs in choice.thresholds)].changes
            )

    def end_round(self, s):
        shown = next(seat for seat, act in enumerate(self.acts(keep, "this village")) if act.lit)
        for seat in s.from_seat(shown):
            if self.keeps_villages:
                self.bring_up_to_date(s, seat)
            if not s.outcome:
                self.check_income(s, seat)
        self.totals.append(tuple(sum(points(s, seat)) for seat in range(s.players)))
        if not s.outcome:
            self.press(end_round, msg("Start round {number}: {seat} first", number=s.round, seat=s.leader))

    def bring_up_to_date(self, s, seat):
        before = self.village(seat)
        known = Counter(tiles.label(READ, tile) for tile in before.villagers)
        for name in s.villagers(seat):
            known[tile_label(name)] -= 1
            if known[tile_label(name)] < 0:
                self.show(seat)
                if PACK.villager[name].quirk:
                    self.press(keep, msg("Another tile…"))
                self.press(keep, tile_label(name))
        for good, count in s.track[seat]:
            more = count - before.count(good)
            for _ in range(min(more, not before.count(good)) if s.outcome else more):  # the last heaps are typed
                self.show(seat)
                self.enter(keep, self.acts(keep, "A good")[GOODS.index(good)].changes)
        for name in s.buildings[seat][len(before.buildings) :]:
            self.show(seat)
            card = PACK.building[name]
            self.press(keep, catalogue.symbols(PACK, card), str(catalogue.heading(PACK, card)))
        if self.village(seat).deeds.reputation != reputation(s, seat):
            self.show(seat)
            self.enter(keep, {f"village.{seat}.deeds+": f"at:{reputation(s, seat)}"})

    def check_income(self, s, seat):
        filled = len(s.track[seat])
        if self.village(seat).filled != filled:
            assert not self.keeps_villages
            self.enter(end_round, {f"income.slots.{seat}": filled})
        if self.village(seat).income != s.income(seat):
            assert not self.keeps_villages or "assay_office" in s.buildings[seat], "it counts goods in hand"
            extra = s.income(seat) - (PACK.figures.base_income, *PACK.tracks.slot_income)[filled]
            self.enter(end_round, {f"income.buildings.{seat}": extra})

    def show(self, seat):
        if not (act := self.acts(keep, "this village")[seat]).lit:
            self.enter(keep, act.changes)

    def score(self, s):
        for seat, track in enumerate(s.track):
            for slot, (_, count) in enumerate(track, 1):
                self.enter(AID.score, {f"score.slot.{slot}.{seat}": count})
            if not self.keeps_villages:
                self.enter(AID.score, {f"score.buildings.{seat}": len(s.buildings[seat])})
                if self.village(seat).deeds.reputation != reputation(s, seat):
                    self.enter(AID.score, {f"score.reputation.{seat}": reputation(s, seat)})
        while (page := self.session.page(AID.score)).outcome is None:
            key = next(field.key for field in page.fields() if field.awaited)
            name, seat = key.split(".")[-2], int(key[-1])
            figures = {
                "coins": s.coins[seat],
                "villagers": len(s.villagers(seat)),
                "reputation": reputation(s, seat),
                "bonuses": points(s, seat)[-1],
            }
            self.enter(AID.score, {key: figures.get(name, s.count(seat, [name]))})
        self.press(AID.score, msg("Record the result"))


@pytest.mark.parametrize(("players", "seed", "entries"), [(3, 1, 120), (4, 2, 180)])
def test_the_villages_give_the_rules_own_incomes_and_result(players, seed, entries):
    scribe = Scribe(players, seed, keeps_villages=True)
    assert scribe.session.result() == scribe.result
    rounds = [row.values for row in by_round(scribe.session)]
    assert (len(rounds), rounds[:3], rounds[-1]) == (7, scribe.totals[:3], scribe.result.scores)
    assert scribe.count.total() == entries


def test_a_table_that_keeps_no_villages_gets_the_same_result():
    scribe = Scribe(3, 1, keeps_villages=False)
    assert (scribe.session.result(), scribe.count.total()) == (scribe.result, 96)


if __name__ == "__main__":
    for keeps in (True, False):
        games = [Scribe(3, seed, keeps_villages=keeps) for seed in range(20)]
        assert all(game.session.result() == game.result for game in games)
        total = sum((game.count for game in games), Counter())
        print({tool: count / len(games) for tool, count in total.items()}, "in all:", total.total() / len(games))
        print("an exploration:", round(total["read"] / sum(game.explorations for game in games), 1))
