"""One page for the whole round: the refill, the standing events, the radiation and the night's steps."""

from boardgames_qt.core.aid.blocks import Act, Cell
from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.outlive.aid import bills, days
from boardgames_qt.games.outlive.aid.guide import night_reminders, refill_cities
from boardgames_qt.games.outlive.goods import amount
from boardgames_qt.games.outlive.night import STEPS
from boardgames_qt.games.outlive.pack import OutlivePack


def today(p: Page[OutlivePack]) -> None:
    if p.value(days.CHOOSING):
        days.choose_event(p)
        return
    day, radiation = days.day_now(p), days.radiation_now(p)
    p.heading(msg("Day {round} of {rounds}", round=day, rounds=p.pack.rounds))
    days.pick_day(p)
    p.buttons(Act(msg("Add an event"), {days.CHOOSING: 1}), *days.next_day(p))
    cards = days.cards_struck(p, day)
    unread = [card for card in cards if days.known_amount(p, card) is None]
    _refill(p, may_ask=not unread)
    for card in cards:
        if card not in unread[1:]:
            days.ask_amount(p, card)
    p.new_column()
    _events(p, day)
    p.answer(msg("Radiation tonight: {n}", n=radiation))
    for seat, night in bills.tonight(p).items():
        meal, gauge = bills.meal_due(p.pack, night), bills.radiation_due(night)
        p.line(msg("{seat}: {meal}. {gauge}.", seat=seat, meal=meal, gauge=gauge))
    steps = zip(STEPS.values(), night_reminders(p.pack, radiation), strict=True)
    for number, (step, reminders) in enumerate(steps, 1):
        p.note(msg("{number}. {step}: {gist}", number=number, step=step, gist=reminders[0]))


def at_a_glance(p: Page[OutlivePack]) -> list[tuple[Message, Cell]]:
    unsolved = set(days.struck(p, days.day_now(p))) - days.solutions(p).keys()
    return [(msg("Radiation tonight"), days.radiation_now(p)), (msg("Unsolved events"), len(unsolved))]


def _refill(p: Page[OutlivePack], *, may_ask: bool) -> None:
    """The stocks are asked for one at a time, and the list reads without them meanwhile."""
    stocks: list[tuple[Cell, Cell]] = []
    for index, limit in enumerate(p.pack.limits.items):
        path, resource = f"limits.items.{index}.counts.{p.players - 2}", str(p.pack.location[limit.location].resource)
        question = msg("{place}: what does the board fill it to with %n player(s)?", place=limit.location, n=p.players)
        count = p.figure(path, question) if may_ask or is_printed(p.pack, path) else None
        may_ask &= count is not None
        stocks.append((limit.location, msg("As on the board") if count is None else amount(resource, count)))
    p.rows((msg("Dawn"), msg("Top up to")), stocks)
    p.line(refill_cities(p))


def _events(p: Page[OutlivePack], day: int) -> None:
    """Each of today's events, with a button for whoever solves it."""
    names, solved = days.struck(p, day), days.solutions(p)
    p.note(msg("These strike daily, in order. Tap whoever solves one.") if names else msg("No event is standing."))
    for name in names:
        solver = solved[name].seat if name in solved else None
        acts = [
            Act(label, days.solving(p, name, None if seat == solver else seat), lit=seat == solver)
            for seat, label in p.seat_names.items()
        ]
        removal = {days.EVENTS: [other for other in days.revealed(p) if other != name], **days.solving(p, name, None)}
        p.buttons(*acts, Act(msg("Remove"), removal), label=days.event_label(p, name))
        if name in solved:
            days.ask_points(p, name)
