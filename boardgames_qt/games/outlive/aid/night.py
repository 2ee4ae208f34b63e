"""One shelter's night: what it costs, and then a tap for each thing that has changed."""

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import leader_now
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.outlive.aid import bills, by_hand, days
from boardgames_qt.games.outlive.aid.shelters import (
    MOST_ITEMS,
    MOST_SLOTS,
    Night,
    Shelter,
    has_entries,
    key,
    levels,
    most_in,
    nights,
    overnight,
)
from boardgames_qt.games.outlive.pack import ROOMS, OutlivePack, Room

_NIGHTLY = {
    "cistern": msg("Gives water"),
    "ventilation": msg("Blocks radiation"),
    "decontaminate": msg("Lowers the gauge"),
    "nursery": msg("Adds survivors"),
    "immunity": msg("Ignores events"),
}


def shelter(p: Page[OutlivePack]) -> None:
    if by_hand.is_in_use(p):
        by_hand.shelter(p)
        return
    if p.value(days.CHOOSING) and p.viewer is None:
        days.choose_event(p)
        return
    day = days.day_now(p)
    seat = p.whose(f"whose.{day}", msg("Night {day}: whose shelter?", day=day), leader_now(p))
    night = nights(p, seat).get(day)
    with p.of_seat(seat):
        if night is None:
            _set_up(p, day, seat)
        else:
            _costs(p, day, seat, night)
            _changes(p, day, seat, night)
    if p.viewer is not None:
        return
    if night is None:
        bills.ask_airlock(p)
        bills.ask_gauge(p)
    else:
        _onward(p, day)


def kind(room: Room) -> Message:
    """Our names for the rooms are not on the tiles, so a room goes by the little that matters at night."""
    return _NIGHTLY.get(room.effect) or msg("Fits {crew}, eats {upkeep}", crew=room.seats, upkeep=room.upkeep)


def _kinds(pack: OutlivePack) -> list[Room]:
    """One room of each kind, the plain ones first."""
    found: dict[object, Room] = {}
    for room in pack.rooms.items:
        found.setdefault((room.seats, room.upkeep, room.effect in _NIGHTLY and (room.effect, room.amount)), room)
    return sorted(found.values(), key=lambda room: (room.effect in _NIGHTLY, room.upkeep))


def _set_up(p: Page[OutlivePack], day: int, seat: int) -> None:
    at, survivors = key("dusk", day, seat), p.pack.figures.survivors
    later = range(2, p.pack.rounds + 1)
    if day > 1 or has_entries(p, "night", 1, seat) or any(has_entries(p, "dusk", other, seat) for other in later):
        p.line(msg("This shelter has not been kept so far."))
        begin = {f"{at}.airlock": 0, f"view.{day}.{seat}": "dusk"}
        p.buttons(Act(msg("Enter it as it stands"), begin, primary=True))
        return
    p.heading(msg("{seat}'s shelter at the start", seat=seat))
    kinds = {room.id: room for room in _kinds(p.pack)}
    chosen = kinds.get(p.word(f"rooms.{seat}", kinds, ""))
    acts = (Act(kind(room), {f"rooms.{seat}": room.id}, lit=room is chosen) for room in kinds.values())
    p.buttons(*acts, label=msg("Which room was built for free? Go by its effect if that is here, or else its figures."))
    if chosen:
        onward = _passing_on(
            p, seat, [other for other in p.seats if not has_entries(p, "dusk", day, other)], again=True
        )
        crews = range(min(chosen.seats, survivors) + 1)
        acts = (Act(n, {f"{at}.room.0": n, f"{at}.airlock": survivors - n, **onward}) for n in crews)
        p.buttons(*acts, label=msg("How many survivors are in it? The rest are in the airlock."))


def _passing_on(p: Page[OutlivePack], seat: int, waiting: list[int], *, again: bool = False) -> dict[str, int | None]:
    """At the desktop, a shelter's last entry brings up the next that is waiting, or `again` the first player's."""
    following = min(set(waiting) - {seat}, key=lambda other: (other - seat) % p.players, default=None)
    stays = p.viewer is not None or (following is None and not again)
    return {} if stays else {f"whose.{days.day_now(p)}": following}


def _costs(p: Page[OutlivePack], day: int, seat: int, night: Night) -> None:
    at = key("dusk", day, seat)
    p.answer(bills.meal_due(p.pack, night))
    p.note(msg("Pay this at the feeding. Each one missing costs a survivor."))
    p.heading(bills.radiation_due(night))
    if night.deaths:
        p.warning(msg("The gauge is at its end: lose %n more survivor(s).", n=night.deaths))
    p.number(f"{at}.airlock", msg("In the airlock at nightfall"), 0, sum(p.pack.shelter.airlock), night.dawn.airlock)
    p.number(f"{at}.level", msg("On the gauge at nightfall"), *levels(p.pack), night.dawn.level)
    if night.dusk.airlock > 1:
        bills.ask_airlock(p)
    for card in days.cards_struck(p, day):
        if card.effect == "radiation":
            days.ask_amount(p, card)


def _changes(p: Page[OutlivePack], day: int, seat: int, night: Night) -> None:
    """A full room has a field only on request. The `dusk` view enters what happened to the rooms before the feeding."""
    view_key, views = f"view.{day}.{seat}", {"all": msg("Show everything"), "dusk": msg("Before the feeding")}
    view = p.word(view_key, views, "")
    early = view == "dusk"
    at = key("dusk" if early else "night", day, seat)
    before, after = (night.dawn, night.dusk) if early else (night.late, night.end)
    p.buttons(
        *(Act(label, {view_key: None if name == view else name}, lit=name == view) for name, label in views.items()),
        label=msg("Full rooms: {full} · Survivors: {all}", full=len(after.full), all=after.survivors),
    )
    for slot, (room, was, crew) in enumerate(zip(after.rooms, before.crews, after.crews, strict=True)):
        if (was or crew) and (view or was < room.seats or p.items(f"{at}.room.{slot}")):
            p.number(f"{at}.room.{slot}", msg("In the room: {kind}", kind=kind(room)), 0, most_in(room), was)
    p.new_column()
    if not early:
        _events(p, day, seat)
    if sum(map(bool, after.crews)) < ROOMS and len(after.rooms) < MOST_SLOTS:
        slot, acts = len(after.rooms), []
        for room in _kinds(p.pack):
            crew = room.seats if early else overnight(room, room.seats)
            acts.append(Act(kind(room), {f"rooms.{seat}+": room.id, f"{at}.room.{slot}": crew}))
        p.buttons(*acts, label=msg("Moved into a new room? It goes in as full."))
    if view:
        p.number(f"{at}.items", msg("Repaired equipment"), 0, MOST_ITEMS, before.items)
        p.number(f"{at}.symbols", msg("Completed symbols"), 0, MOST_ITEMS // 2, before.symbols)
    elif after.items < MOST_ITEMS:
        _repairs(p, at, after)
    if early:
        p.buttons(Act(msg("On to the night"), {view_key: None}))
        return
    onward, done = _passing_on(p, seat, _waiting(p, day)), bool(p.items(f"{at}.airlock"))
    counts = range(sum(p.pack.shelter.airlock) + 1)
    acts = [Act(n, {f"{at}.airlock": n, **onward}, lit=done and n == after.airlock) for n in counts]
    p.buttons(*acts, label=msg("Last, how many are left in the airlock?"))


def _events(p: Page[OutlivePack], day: int, seat: int) -> None:
    solved, mine = days.solutions(p), days.Solution(day, seat)
    names = [name for name in days.struck(p, day) if solved.get(name, mine) == mine]
    if names:
        acts = (
            Act(days.event_label(p, name), days.solving(p, name, None if name in solved else seat), lit=name in solved)
            for name in names
        )
        p.buttons(*acts, label=msg("Solved an event?"))
    for name in names:
        if name in solved:
            days.ask_points(p, name)


def _repairs(p: Page[OutlivePack], at: str, shelter: Shelter) -> None:
    one_more = {f"{at}.items": shelter.items + 1}
    acts = [Act(msg("Repaired one"), one_more)]
    if shelter.items > 2 * shelter.symbols:
        acts.append(Act(msg("Repaired one, completing a symbol"), {**one_more, f"{at}.symbols": shelter.symbols + 1}))
    counts = msg("Repaired equipment: {items} · Symbols: {symbols}", items=shelter.items, symbols=shelter.symbols)
    p.buttons(*acts, label=counts)


def _waiting(p: Page[OutlivePack], day: int) -> list[int]:
    return [seat for seat in bills.tonight(p) if not p.items(f"{key('night', day, seat)}.airlock")]


def _onward(p: Page[OutlivePack], day: int) -> None:
    if waiting := _waiting(p, day):
        p.note(msg("Still to finish: {seats}", seats=tuple(waiting)))
    if acts := days.next_day(p, primary=not waiting):
        p.buttons(*acts)
    elif not waiting:
        p.line(msg("The game is over. On to the score sheet."))
