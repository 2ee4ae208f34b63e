"""Entries in Outlive's table aid: `python -m tests.benchmarks.outlive_entries [GAMES [PLAYERS]]`.

Games between `normal` bots are kept through the Shelters page, by its own buttons and fields, for an owner whose
figures are known. Every bill and every night's totals are checked against the rules on the way.
"""

import sys
from random import Random
from statistics import mean, median

import boardgames_qt as bg
from boardgames_qt.core.aid import blocks, standings
from boardgames_qt.core.aid.figures import figure_at
from boardgames_qt.core.match import Seat
from boardgames_qt.games.outlive import night as rules
from boardgames_qt.games.outlive.advice.bot import normal
from boardgames_qt.games.outlive.aid import night, shelters
from boardgames_qt.games.outlive.aid.days import event_label
from boardgames_qt.games.outlive.aid.today import today
from boardgames_qt.games.outlive.pack import as_written
from boardgames_qt.games.outlive.scoring import score
from boardgames_qt.storage.own_box import with_figure
from boardgames_qt.storage.sittings import sit_down

GAME = bg.GAMES["outlive"]


def owners_pack(players):
    pack = GAME.shipped_pack()
    paths = [f"events.items.{name}.{field}" for name in pack.event for field in ("points", f"amounts.{players - 2}")]
    for path in ("shelter.airlock", "shelter.best_level", "shelter.gauge", *paths):
        pack = with_figure(GAME, pack, path, figure_at(pack, path))
    return pack


def watch(players, seed):
    """A game's positions by step, day and seat: before each shelter is fed and irradiated, and as its night ends."""
    seen, state, rng = {}, GAME.start(players=players), Random(seed)
    steps = {kind: kind.run for kind in (rules.Feed, rules.Irradiate, rules.CleanUp)}

    def noting(step, s):
        if s is state:
            seen[type(step), s.round, step.seat] = s.copy()
        steps[type(step)](step, s)

    try:
        for kind in steps:
            kind.run = noting
        while (actor := state.actor) is not None:
            if state.round == 1:
                seen.setdefault("start", state.copy())
            moves = state.moves()
            chance = actor is bg.CHANCE
            state.apply(
                rng.choices(moves, state.weights())[0] if chance else normal(state.seen_by(actor), actor, moves, rng)
            )
    finally:
        for kind, run in steps.items():
            kind.run = run
    return seen, state


class Keeper:
    """Enters only what differs from the page, and by day only what changes the night's cost."""

    def __init__(self, pack, players, *, phones):
        self.session = sit_down(GAME, [Seat("")] * players, pack, 1, ())
        self.phones, self.pack, self.slots = phones, pack, [[] for _ in range(players)]

    def page(self, seat):
        return self.session.page(night.shelter, viewer=seat if self.phones else None)

    def tap(self, page, label, under=""):
        rows = [row for row in page.blocks if isinstance(row, blocks.Buttons) and str(row.label).startswith(under)]
        self.session.enter(
            next(act for row in rows for act in row.acts if label in (act.label, str(act.label))).changes
        )

    def type(self, seat, key, figure):
        if all(field.key != key for field in self.page(seat).fields()):
            self.tap(self.page(seat), "Show everything")
        assert any(field.key == key for field in self.page(seat).fields())
        self.session.enter({key: figure})

    def turn_to(self, seat):
        page = self.page(seat)
        if seat not in page.owners.values():
            self.tap(page, page.seat_names[seat], "Night")

    def kept(self, day, seat):
        return shelters.nights(self.session.page(lambda p: None), seat)[day]

    def set_up(self, seat, real):
        self.turn_to(seat)
        room = next(room for room in real.rooms if real.crew(room) >= 0)
        self.slots[seat].append(room)
        self.tap(self.page(seat), night.kind(self.pack.room[room]), "Which room")
        self.tap(self.page(seat), real.crew(room), "How many")

    def rooms(self, stage, day, seat, real):
        for room in real.rooms:
            crew, slots, kept = max(0, real.crew(room)), self.slots[seat], self.kept(day, seat)
            shown = (kept.dawn, kept.dusk) if stage == "dusk" else (kept.late, kept.end)
            if room in slots and not any(each.crews[slots.index(room)] for each in shown):
                slots[slots.index(room)] = None
            if crew and room not in slots:
                slots.append(room)
                self.tap(self.page(seat), night.kind(self.pack.room[room]), "Moved into")
            if (
                room in slots
                and getattr(self.kept(day, seat), "dusk" if stage == "dusk" else "end").crews[slots.index(room)] != crew
            ):
                self.type(seat, f"{stage}.{day}.{seat}.room.{slots.index(room)}", crew)

    def cost(self, day, seat, s):
        """Before the feeding, and again before the radiation in case the feeding cost lives."""
        real, needs, at = s.shelters[seat], rules.needs(s, seat), f"dusk.{day}.{seat}"
        kept = self.kept(day, seat).dusk
        powers = {effect: s.power(s.ready(seat, effect)) for effect in ("cistern", "ventilation")}
        feeding = s.night != rules.Night.FEEDING
        if kept.power("ventilation") != powers["ventilation"] or (feeding and kept.upkeep != needs.upkeep):
            self.tap(self.page(seat), "Before the feeding")
            self.rooms("dusk", day, seat, real)
            self.tap(self.page(seat), "On to the night")
        kept = self.kept(day, seat)
        thirst = rules.airlock_water(kept.dusk.airlock, self.pack.shelter.airlock)
        if (thirst != needs.thirst) if feeding else (kept.exposed != needs.exposure):
            self.type(seat, f"{at}.airlock", real.airlock)
        if kept.dusk.level != real.radiation:
            self.type(seat, f"{at}.level", real.radiation)
        kept = self.kept(day, seat)
        if feeding:
            owed = max(0, needs.upkeep + needs.thirst - kept.dusk.power("cistern"))
            assert sum(shelters.bill(self.pack, kept.dusk)) == owed
        else:
            assert kept.exposed == needs.exposure

    def night(self, day, seat, seen):
        self.turn_to(seat)
        real, before = seen[rules.CleanUp, day, seat].shelters[seat], seen.get((rules.CleanUp, day - 1, seat))
        for name in real.solved[len(before.shelters[seat].solved) if before else 0 :]:
            self.tap(page := self.page(seat), event_label(page, name), "Solved")
        self.cost(day, seat, seen[rules.Feed, day, seat])
        self.cost(day, seat, seen[rules.Irradiate, day, seat])
        self.rooms("night", day, seat, real)
        points = score(seen[rules.CleanUp, day, seat], seat)
        while (kept := self.kept(day, seat).end).items < points.equipment:
            if any(field.key.endswith(".items") for field in self.page(seat).fields()):
                break
            pairs = kept.symbols < points.symbols and kept.items > 2 * kept.symbols
            self.tap(self.page(seat), "Repaired one, completing a symbol" if pairs else "Repaired one")
        for row, shown, wanted in (("items", kept.items, points.equipment), ("symbols", kept.symbols, points.symbols)):
            if shown != wanted:
                self.type(seat, f"night.{day}.{seat}.{row}", wanted)
        if not self.phones or self.kept(day, seat).end.airlock != real.airlock:
            self.tap(self.page(seat), real.airlock, "Last")


def keep(seen, end, pack, *, phones):
    """The session, and each shelter's entries each day: all, and without the fields for nightfall."""
    keeper, counts = Keeper(pack, end.players, phones=phones), []
    session = keeper.session
    for seat in range(end.players):
        keeper.set_up(seat, seen["start"].shelters[seat])
    for day, event in enumerate(end.calendar, 1):
        keeper.tap(session.page(today), "Next day" if day > 1 else "Add an event")
        keeper.tap(session.page(today), as_written(pack.event[event].text))
        for seat in range(end.players):
            start = len(session.entries)
            keeper.night(day, seat, seen)
            made = session.entries[start:]
            counts.append((len(made), sum(not entry.startswith("dusk.") for entry in made)))
    totals = [
        tuple(sum(score(seen[rules.CleanUp, day, seat], seat)) for seat in range(end.players))
        for day in range(1, pack.rounds + 1)
    ]
    assert [row.values for row in standings.by_round(session)] == totals
    return session, counts


def report(games, players):
    pack, watched = owners_pack(players), [watch(players, seed) for seed in range(games)]
    for phones in (True, False):
        kept = [keep(*each, pack, phones=phones) for each in watched]
        counts = [count for _, each in kept for count in each]
        print("On phones:" if phones else "At the desktop:", f"{mean(len(s.entries) for s, _ in kept):.0f} a game")
        for label, column in zip(("day and night", "night alone"), zip(*counts, strict=True), strict=True):
            share = mean(count <= 3 for count in column)
            print(f"  A shelter's {label}: median {median(column)}, mean {mean(column):.1f}, {share:.0%} at most 3")


if __name__ == "__main__":
    report(*map(int, [*sys.argv[1:], *["20", "3"][len(sys.argv) - 1 :]]))
