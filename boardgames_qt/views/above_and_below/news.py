"""Following the rivals: whose village is shown, and what has happened since a person last acted."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below.book import RECRUIT
from boardgames_qt.games.above_and_below.state import Page, Valley
from boardgames_qt.tabletop.board import Changes
from boardgames_qt.tabletop.changes import RECAP_LINES
from boardgames_qt.views.above_and_below import keys
from boardgames_qt.views.above_and_below.journal import verdict
from boardgames_qt.views.above_and_below.village_pieces import space_at

AT_HOME = frozenset({"footprints", "book-open", "hammer", "feather", "wheat", "axe", "chart-line"})
"""The icons of the lines that tell of work in a village."""
TELLING = ("handshake", "hammer", "book-open", "feather", "wheat", "axe", "store", "shuffle", "moon")
"""The icons of the lines that a recap may have, the most telling first."""
SUMMED = ("wheat", "axe", "store")
"""A seat's lines with one of these make one line."""


def watched(view: Valley, event: Event) -> int | None:
    """The table does not turn for a pass, a trade or the night, each of which would show a village for an instant."""
    return event.seat if event.icon in AT_HOME and not all(view.passed) else None


def recap(s: Valley, before: Valley, events: Sequence[Event]) -> list[Event]:
    """A line for each rival's deed, in order. Each rival's best comes before anyone's second."""
    pages = {str(page.title): page for page in s.journal[len(before.journal) :]}
    deeds: dict[object, list[Event]] = {}
    for at, event in enumerate(events):
        if event.seat not in (None, s.actor) and event.icon in TELLING and event.kind is not Kind.TALK:
            deeds.setdefault((event.seat, event.icon) if event.icon in SUMMED else at, []).append(event)
    lines = [replace(deed[-1], message=_in_brief(s, deed, pages)) for deed in deeds.values()]
    ranked = sorted(range(len(lines)), key=lambda at: (TELLING.index(lines[at].icon), -at))
    firsts = {lines[at].seat: at for at in reversed(ranked)}.values()
    return [lines[at] for at in sorted(sorted(ranked, key=lambda at: at not in firsts)[:RECAP_LINES])]


def _in_brief(s: Valley, deed: Sequence[Event], pages: Mapping[str, Page]) -> Message:
    args = dict(deed[-1].message.args)
    match deed[-1].icon:
        case "axe":
            return msg("Laboured for %n coin(s)", n=len(deed))
        case "wheat":
            goods = Counter(dict(each.message.args)["good"] for each in deed).items()
            return msg(
                "Harvested {items}",
                items=tuple(good if n == 1 else msg("{item} ×{count}", item=good, count=n) for good, n in goods),
            )
        case "hammer":
            return msg("Built {card}", card=args["card"])
        case "feather":
            return msg("Trained {recruit}", recruit=args["recruit"])
        case "book-open" if page := pages.get(str(args["title"])):
            return msg("“{title}”: {verdict}", title=page.title, verdict=verdict(s, page))
    return deed[-1].message


def changes(s: Valley, before: Valley, events: Sequence[Event]) -> Changes:
    """Only what bears on a person's next choice: what is gone from offer or newly on sale, and rivals' reputation."""
    rivals = [seat for seat in range(s.players) if seat != s.actor]
    owner = {name: seat for seat in rivals for name in (*s.buildings[seat], *s.villagers(seat))}
    rows = before.rows | ({RECRUIT: before.recruits} if s.round == before.round else {})  # recruits move up overnight
    marks = {
        keys.vacated(row, index): owner[name]
        for row, names in rows.items()
        for index, name in enumerate(names)
        if name in owner
    }
    marks |= {keys.ware(seat): seat for seat in rivals if s.on_sale[seat] not in ("", before.on_sale[seat])}
    if explorers := [page.seat for page in s.journal[len(before.journal) :] if page.seat in rivals]:
        marks[keys.JOURNAL] = explorers[-1]
    trails = []
    for seat in rivals:
        if s.reputation[seat] != before.reputation[seat]:
            ends = (space_at(s, each.reputation[seat]) for each in (before, s))
            trails.append(([(x, y - 8) for x, y in ends], seat))
    return Changes(marks, trails)
