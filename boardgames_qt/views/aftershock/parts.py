"""The pieces that both the map and the tray show."""

from collections.abc import Callable, Iterator

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.steps import Choice, Pause
from boardgames_qt.games.aftershock.notation import BRIDGE, INFLUENCE, MARK, MEEPLE, MOST_BRIDGES, TREMORS
from boardgames_qt.games.aftershock.pack import Card
from boardgames_qt.games.aftershock.planning import piece_name
from boardgames_qt.games.aftershock.scoring import would_pay
from boardgames_qt.games.aftershock.state import AfterShock
from boardgames_qt.tabletop.board import Piece, Table, Tip
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.views.aftershock.art import GOLD, BridgePiece, InfluenceMarker, Pledge, Resident, ScoreMarker, Tremor

Scene = Table[AfterShock]

TRAY = 184.0


def owner(table: Scene) -> int:
    """Whose cards and planning board the tray holds."""
    step = table.view.step
    if table.deciding and isinstance(step, Choice) and not isinstance(step, Pause):
        return step.actor(table.view)
    return table.focus


def width_of(table: Scene, look: Look) -> float:
    """At the reader's size of text."""
    return look.with_text(table.text_scale).size[0]


def space_title(table: Scene, space: str) -> str:
    return table.words.tr("Most Bridges") if space == MOST_BRIDGES else table.words.name(space)


def awards_line(s: AfterShock, space: str) -> str:
    return " / ".join(map(str, s.pack.awards[space]))


def scored_rim(s: AfterShock, space: str) -> str:
    return GOLD if s.scored.get(space) else ""


def is_passed_over(s: AfterShock, space: str) -> bool:
    return s.scored.get(space) == ()


def space_tip(table: Scene, space: str) -> Tip:
    s, points = table.view, would_pay(table.view, space)
    lines = [
        msg("Points by rank: {awards}", awards=awards_line(s, space)),
        msg("It scores with %n marker(s) or more.", n=s.pack.threshold[space]),
    ]
    if space == MOST_BRIDGES:
        lines.append(msg("Ranked by bridge pieces on the map."))
    for seat, count in enumerate(s.standings(space)):
        if count:
            lines.append(msg("{seat} has {count}, and would score %n point(s)", seat=seat, count=count, n=points[seat]))
    return (space_title(table, space), *lines)


def card_tip(card: Card) -> Tip:
    if card.kind == "area":
        text = msg("Puts %n meeple(s) in {area}.", n=card.meeples, area=card.area)
    elif card.kind == "bridge":
        text = msg("Gives a bridge and a meeple, each planned wherever you like.")
    else:
        text = explanation(TREMORS[card.bonus] if card.kind == "aftershock" else INFLUENCE.word)
    return card.label, text, msg("Cost: ${cost}M", cost=card.cost)


def explanation(kind: str) -> Message:
    if kind in TREMORS:
        return msg("Shocks as many meeples as the die shows, plus {bonus}.", bonus=TREMORS.index(kind))
    return {
        BRIDGE: msg("Is built on an empty bridge space beside its area."),
        MEEPLE: msg("Joins its area when the plan is revealed."),
        MARK.word: msg("A vote for a space to score. Each of yours goes on a different space."),
        INFLUENCE.word: msg("An extra vote for a space to score. It may join your own score marker."),
    }[kind]


def kind_name(kind: str) -> Message:
    if kind == MARK.word:
        return msg("Score marker")
    return msg("Influence marker") if kind == INFLUENCE.word else piece_name(kind)


def token(table: Scene, key: str, seat: int, kind: str) -> Piece:
    """Anything that goes on a planning board, not yet given a place."""
    colour = table.players[seat].colour
    looks: dict[str, Callable[[str, int], Look]] = {
        BRIDGE: BridgePiece,
        MEEPLE: Resident,
        MARK.word: ScoreMarker,
        INFLUENCE.word: InfluenceMarker,
    }
    look: Look = Tremor(TREMORS.index(kind), colour, seat) if kind in TREMORS else looks[kind](colour, seat)
    tip = kind_name(kind), table.players[seat].name, explanation(kind)
    return Piece(key, look, z=20, tip=tip, comes_from=(seat_key(seat),))


def marker_kinds(s: AfterShock, seat: int) -> tuple[str, ...]:
    return (MARK.word,) * s.bay.score_markers + (INFLUENCE.word,) * s.influence[seat]


def pledges(table: Scene, space: str, prefix: str) -> Iterator[Piece]:
    s = table.view
    for seat in s.order:
        if space in s.pledges[seat]:
            broken = s.phase == "score" and space not in s.marks[seat]
            record = msg("Pledges kept: {kept}. Broken: {broken}.", kept=s.honoured[seat], broken=s.broken[seat])
            yield Piece(
                f"{prefix}:{seat}:{space}",
                Pledge(table.players[seat].colour, seat, broken),
                z=15,
                tip=(msg("{seat}'s pledge", seat=seat), record),
                comes_from=(f"pledges:{seat}", seat_key(seat)),
            )
