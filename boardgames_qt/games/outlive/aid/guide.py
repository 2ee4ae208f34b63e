"""The checklist, the round and the reference."""

from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import Phase, Walk
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.outlive.aid.bills import meal_due, radiation_due, tonight
from boardgames_qt.games.outlive.effects import card_text
from boardgames_qt.games.outlive.goods import in_words
from boardgames_qt.games.outlive.night import STEPS
from boardgames_qt.games.outlive.pack import HEROES, ROOMS, OutlivePack
from boardgames_qt.games.outlive.state import Night
from boardgames_qt.games.outlive.texts import LOCATION_NOTES, harm, item_notes, leader_notes, tile_note


def checklist(p: Page[OutlivePack]) -> list[Message]:
    figures, standard, size = p.pack.figures, len(p.pack.standard_rooms), p.players - 2
    return [
        msg("Lay {count} shuffled events face down on the convoy board.", count=p.pack.rounds),
        msg("Deal a face-up pile of {count} prey to each of: {places}.", count=figures.prey[size], places=p.pack.wilds),
        msg("Shuffle the equipment, and each city's search tiles. Put the seaweed on the Military Base."),
        msg("Each player takes a shelter with its gauge at 0, and {count} standard rooms, unbuilt.", count=standard),
        msg(
            "Deal each player {dealt} advanced rooms to keep {kept}, unbuilt, and 2 leaders to keep 1.",
            dealt=figures.rooms_dealt,
            kept=ROOMS - standard,
        ),
        msg("Build one room for free. Share {count} survivors between it and the airlock.", count=figures.survivors),
        msg("Take the resources on your leader's card, and its equipment, broken."),
        msg("Give out the first player token. In turn order, lay one hero down at each of your leader's locations."),
    ]


def night_reminders(pack: OutlivePack, radiation: int) -> list[tuple[Message, ...]]:
    """For each of the night's steps: its gist, and then what gets forgotten."""
    figures = pack.figures
    return [
        (
            msg("In turn order, pay for one or pass."),
            msg("Solving goes round until everyone passes in a row. Keep the card for its SP."),
        ),
        (
            msg("Each room in use, and 1 water for each airlock row."),
            msg("A room with one survivor eats as much as a full one. The airlock takes only water."),
            msg("You must pay if you can. Each missing supply costs a survivor, from anywhere."),
        ),
        (
            msg("{n}, less 1 for each survivor in the airlock.", n=radiation),
            msg("Spare survivors do not lower the gauge."),
            msg("Each point past level {n} costs a survivor.", n=pack.shelter.worst_level),
        ),
        (
            msg("1 supply for each survivor, into the airlock."),
            msg("Recruit before you fill rooms: there is no going back to it afterwards."),
        ),
        (
            msg("Build for %n material(s), fill and use.", n=figures.room_cost),
            msg("A room works only when full, once a round, and may be used the night it is filled."),
            msg("A survivor who has entered a room stays there."),
        ),
        (
            msg("Pay the materials on the card."),
            msg("Repaired equipment is worth 1 SP, and so is each completed symbol."),
        ),
        (
            msg("All meat spoils. Keep {n} water.", n=figures.water_kept),
            msg("Cans keep. Turn used equipment upright again."),
        ),
    ]


def walk(p: Page[OutlivePack], number: int) -> Walk:
    figures, rounds = p.pack.figures, p.pack.rounds
    day = min(number, rounds)
    dawn = (
        msg("Top each location up to the number printed on it, never beyond. Prey is not refilled."),
        refill_cities(p),
        msg("Turn up today's event. It strikes, and so does every unsolved one, oldest first."),
    )
    moving = (
        msg("Move a lying hero up to {n} steps and stand it up. It cannot end where it began.", n=figures.stride),
        msg("It may pass one of your own heroes, but never stop on one."),
        msg("It must put pressure on every weaker rival standing there. Lying heroes are safe."),
        msg("Its strength is its actions. One hunt a visit, and the Dam costs a microchip."),
        msg("The ship takes one hero of each strength a day. The first to arrive is first player from tonight."),
    )
    dusk = (msg("Lay every hero down."), msg("Whoever reached the ship first today is now first player."))
    steps = dict(zip(STEPS, night_reminders(p.pack, figures.radiation[day - 1]), strict=True))
    for seat, kept in tonight(p).items():
        steps[Night.FEEDING] += (msg("{seat}: {due}", seat=seat, due=meal_due(p.pack, kept)),)
        steps[Night.RADIATION] += (msg("{seat}: {due}", seat=seat, due=radiation_due(kept)),)
    night = zip(STEPS.values(), steps.values(), strict=True)
    phases = [
        Phase(msg("Dawn"), dawn),
        Phase(msg("Move a hero"), moving, "in turn", laps=HEROES),
        Phase(msg("Nightfall"), dusk, picks_leader=True),
        Phase(*next(night), "until all pass in a row"),
        *(Phase(title, reminders) for title, reminders in night),
    ]
    return Walk(msg("Day {round} of {rounds}", round=day, rounds=rounds), phases, last=day == rounds)


def refill_cities(p: Page[OutlivePack]) -> Message:
    return msg(
        "Each city: {tiles} reshuffled search tiles, {items} new equipment. Seaweed face up.",
        tiles=p.pack.figures.search_tiles[p.players - 2],
        items=p.pack.figures.display,
    )


def cards(pack: OutlivePack) -> dict[str, Message]:
    found = {tile.id: tile_note(tile) for tile in pack.tiles.items}
    found |= {place.id: LOCATION_NOTES[place.kind] for place in pack.locations.items}
    for room in pack.rooms.items:
        found[room.id] = msg(
            "{effect} Survivors to fill it: {crew}. Upkeep: {upkeep}.",
            effect=card_text(pack, room),
            crew=room.seats,
            upkeep=room.upkeep,
        )
    for item in pack.equipment.items:
        cost = msg("Repair: {goods}.", goods=in_words(item.cost))
        found[item.id] = _run_on(card_text(pack, item), cost, *item_notes(pack, item))
    for prey in pack.prey.items:
        found[prey.id] = msg("Prey of endurance {n}.", n=prey.endurance)
        if meat := prey.meat if is_printed(pack, f"prey.items.{prey.id}.meat") else prey.meat[: prey.printed]:
            found[prey.id] = _run_on(found[prey.id], msg("Meat, kill by kill: {row}.", row=meat))
    for event in pack.events.items:
        path = f"events.items.{event.id}"
        notes = [
            msg("With %n player(s): {effect}.", n=at + 2, effect=harm(pack, event, count))
            for at, count in enumerate(event.amounts)
            if is_printed(pack, f"{path}.amounts.{at}")
        ]
        notes += [msg("Worth {n} SP.", n=event.points)] * is_printed(pack, f"{path}.points")
        found[event.id] = _run_on(card_text(pack, event), *notes)
    for leader in pack.leaders.items:
        found[leader.id] = _run_on(*(msg("{note}.", note=note) for note in leader_notes(leader)))
    return found


def _run_on(first: Message, *rest: Message) -> Message:
    return msg("{first} {rest}", first=first, rest=_run_on(*rest)) if rest else first
