"""Revealing a plan, placing its meeples and building its bridges."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import replaced, without
from boardgames_qt.core.steps import Automatic, SeatChoice
from boardgames_qt.games.aftershock.notation import BRIDGE, BUILD, DISMANTLE, FORFEIT, MEEPLE, REBUILD, SETTLE
from boardgames_qt.games.aftershock.planning import planned
from boardgames_qt.games.aftershock.revisions import dismantling_is_free
from boardgames_qt.games.aftershock.state import NOBODY, AfterShock

BUILD_WHERE = msg("Choose an empty bridge space beside the area you planned.")
BUILD_OR_MOVE = msg("Build on an empty bridge space beside the area you planned, or move a standing bridge there.")


def span_key(index: int) -> str:
    """What the log calls a span, so that pointing at a line can light it."""
    return f"span:{index}"


def standing(s: AfterShock, seat: int) -> list[int]:
    """The spans that hold this seat's bridges."""
    return [index for index, owner in enumerate(s.bridges) if owner == seat]


class Building(Automatic[AfterShock], frozen=True):
    def run(self, s: AfterShock) -> None:
        if any(s.plans):
            s.begin("build", msg("Building"))
            s.push(*(step for seat in s.order if s.plans[seat] for step in (Reveal(seat), Build(seat))))


class Reveal(Automatic[AfterShock], frozen=True):
    seat: int

    def run(self, s: AfterShock) -> None:
        seat, plan = self.seat, s.plans[self.seat]
        s.revealed += (seat,)
        areas, words = tuple(area for _, area in plan), tuple(planned(*each) for each in plan)
        s.tell("{seat} revealed: {plan}", "map", Kind.REVEAL, at=areas, beat=True, reveals=True, seat=seat, plan=words)
        for piece, area in plan:
            if piece == MEEPLE:
                s.plans[seat] = without(s.plans[seat], (piece, area))
                s.add_meeples(area, seat, 1)
                s.tell("{seat} placed a meeple in {area}", "user", Kind.PLACE, at=area, beat=True, seat=seat, area=area)


class Build(SeatChoice[AfterShock], frozen=True):
    """`build` dismantles only for want of pieces. `rebuild` dismantles a bridge though there are enough."""

    topic = "building"

    def waits(self, s: AfterShock) -> bool:
        return any(piece == BRIDGE for piece, _ in s.plans[self.seat])

    def moves(self, s: AfterShock) -> list[Move]:
        bay, stock, moves = s.bay, s.stock[self.seat], []
        may_rebuild = dismantling_is_free(s) and self.seat in s.bridges
        for area in dict.fromkeys(area for piece, area in s.plans[self.seat] if piece == BRIDGE):
            empty = {end: span for end, span in bay.links[area].items() if s.bridges[span] == NOBODY}
            moves += [BUILD[area, end] for end in empty]
            if may_rebuild:
                moves += [REBUILD[area, end] for end, span in empty.items() if bay.spans[span].sections <= stock]
            if not empty:
                moves.append(SETTLE[area])
            elif all(bay.spans[span].sections > stock for span in empty.values()):
                moves.append(FORFEIT[area])
        return moves

    def play(self, s: AfterShock, move: Move) -> None:
        seat, area = self.seat, move.place
        s.plans[seat] = without(s.plans[seat], (BRIDGE, area))
        s.push(self)
        if move.verb in (BUILD.word, REBUILD.word):
            s.push(Erect(seat, s.bay.links[area][move.to], by_choice=move.verb == REBUILD.word))
        elif move.verb == SETTLE.word:
            s.add_meeples(area, seat, 1)
            s.tell(
                "{seat} had nowhere to build, and placed a meeple in {area}",
                "user",
                Kind.PLACE,
                at=area,
                seat=seat,
                area=area,
            )
        else:
            s.tell("{seat} gave up a bridge from {area}", "dot", Kind.NOTE, at=area, seat=seat, area=area)

    def prompt(self, s: AfterShock) -> Message:
        verbs = {move.verb for move in self.moves(s)}
        if BUILD.word not in verbs:
            return msg("No bridge space there is empty, so you get a meeple instead.")
        if FORFEIT.word in verbs:
            return msg("You are short of pieces. Build by dismantling, or give the bridge up.")
        if REBUILD.word in verbs:
            return BUILD_OR_MOVE
        return BUILD_WHERE

    def describe(self, s: AfterShock, move: Move) -> Message:
        area = move.place
        if move.verb == SETTLE.word:
            return msg("Nowhere to build: place a meeple in {area} instead", area=area)
        if move.verb == FORFEIT.word:
            return msg("Give up the bridge from {area}", area=area)
        sections = s.bay.spans[s.bay.links[area][move.to]].sections
        if sections > s.stock[self.seat] or move.verb == REBUILD.word:
            return msg("Build from {area} to {end}: %n piece(s), by dismantling", area=area, end=move.to, n=sections)
        return msg("Build from {area} to {end}: %n piece(s)", area=area, end=move.to, n=sections)


class Erect(SeatChoice[AfterShock], frozen=True):
    """Puts a bridge up, after asking for as many of the builder's own to be dismantled as that takes."""

    topic = "building"
    span: int
    by_choice: bool = False
    """Whether the builder has chosen to dismantle one, and has yet to say which."""

    def missing(self, s: AfterShock) -> int:
        return s.bay.spans[self.span].sections - s.stock[self.seat]

    def waits(self, s: AfterShock) -> bool:
        return self.by_choice or self.missing(s) > 0

    def run(self, s: AfterShock) -> None:
        span = s.bay.spans[self.span]
        s.stock[self.seat] -= span.sections
        s.bridges = replaced(s.bridges, self.span, self.seat)
        one, other = span.ends
        s.tell(
            "{seat} joined {one} and {other}",
            "hammer",
            Kind.PLACE,
            at=span_key(self.span),
            seat=self.seat,
            one=one,
            other=other,
        )

    def moves(self, s: AfterShock) -> list[Move]:
        return [DISMANTLE[s.bay.spans[index].ends] for index in standing(s, self.seat)]

    def play(self, s: AfterShock, move: Move) -> None:
        one, other = move.place, move.to
        index = s.bay.links[one][other]
        s.stock[self.seat] += s.bay.spans[index].sections
        s.bridges = replaced(s.bridges, index, NOBODY)
        s.tell(
            "{seat} dismantled the bridge between {one} and {other}",
            "hammer",
            Kind.REMOVE,
            at=span_key(index),
            seat=self.seat,
            one=one,
            other=other,
        )
        s.push(Erect(self.seat, self.span))

    def prompt(self, s: AfterShock) -> Message:
        if self.by_choice:
            return msg("Choose one of your bridges to dismantle.")
        return msg("You are %n piece(s) short. Choose one of your bridges to dismantle.", n=self.missing(s))

    def describe(self, s: AfterShock, move: Move) -> Message:
        one, other = move.place, move.to
        sections = s.bay.spans[s.bay.links[one][other]].sections
        return msg("Dismantle {one} – {other} for %n piece(s)", one=one, other=other, n=sections)
