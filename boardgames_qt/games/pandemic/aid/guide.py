"""The checklist, the turn and the result."""

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.sheet import conclude_with
from boardgames_qt.core.aid.walker import Phase, Walk
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.results import Result
from boardgames_qt.games.pandemic import DIFFICULTIES
from boardgames_qt.games.pandemic.aid.table import (
    CURES,
    DIFFICULTY,
    OUTBREAKS,
    ROLE,
    may_be_played,
    named,
    roles,
    tracker_of,
    turn_now,
    whose_turn,
)
from boardgames_qt.games.pandemic.aid.tracker import player_deck
from boardgames_qt.games.pandemic.pack import Ability, PandemicPack, Role
from boardgames_qt.games.pandemic.turn import CARDS_A_TURN

ASKED = "setup.seat"


def checklist(p: Page[PandemicPack]) -> list[Message]:
    figures, epidemics = p.pack.figures, p.choice(DIFFICULTY, None, DIFFICULTIES)
    _ask_roles(p)
    piles = tuple(layer.blanks for layer in player_deck(p.pack, p.players, epidemics).layers)
    return [
        msg("Put a research station and every pawn in {city}, and deal each player a role.", city=figures.start),
        msg("Set outbreaks to 0 and the infection rate to its first {rate}.", rate=figures.infection_rates[0]),
        msg("Leave the epidemics out, and deal %n player card(s) each.", n=figures.starting_hands[p.players - 2]),
        msg("Cut the rest into piles of {sizes}, and shuffle one epidemic into each.", sizes=piles),
        msg("Stack the piles, the larger ones on top."),
        msg(
            "Turn up %n infection card(s), placing {cubes} cubes in turn.",
            n=len(figures.first_infections),
            cubes=figures.first_infections,
        ),
    ]


def _ask_roles(p: Page[PandemicPack]) -> None:
    """One row of roles serves each seat in turn. A phone is offered the free ones, for its own seat."""
    held = roles(p)
    seat = p.value(ASKED, 0, p.players - 1, held.index("") if "" in held else 0) if p.viewer is None else p.viewer
    if p.viewer is None:
        p.buttons(
            *(Act(named(p, each), {ASKED: each}, lit=each == seat) for each in p.seats),
            label=msg("Roles, if you want their reminders"),
        )

    def giving(role: str) -> Changes:
        freed = {f"{ROLE}.{other}": None for other in p.seats if held[other] == role}
        return {f"{ROLE}.{seat}": role, **freed, **({ASKED: None} if p.viewer is None else {})}

    offered = (role for role in p.pack.role if p.viewer is None or role not in held or role == held[seat])
    with p.of_seat(seat):
        p.buttons(*(Act(role, giving(role), lit=role == held[seat]) for role in offered))


def walk(p: Page[PandemicPack], number: int) -> Walk:
    figures, role = p.pack.figures, roles(p)[whose_turn(p, number)]

    def only_with(ability: Ability, line: Message) -> tuple[Message, ...]:
        return (line,) * may_be_played(p, ability)

    actions = (
        msg("Take up to %n action(s). Events are free, and anyone may play one.", n=figures.actions),
        *([_ability(p.pack.role[role])] if role else []),
        msg("To share a card, both of you must be in the city that it shows, unless the Researcher gives it."),
        *only_with("treat_all", msg("The Medic clears cured diseases just by being there.")),
    )
    drawing = (
        msg("Draw both cards together. An epidemic is not replaced."),
        msg("Epidemic: move the rate on, give the bottom infection card's city 3 cubes, shuffle the discards on top."),
        msg("Only then discard down to %n card(s).", n=figures.hand_limit),
    )
    infecting = (
        _how_many(p, number),
        msg("A city has at most one outbreak for each card. Eradicated colours place nothing."),
        *only_with("quarantine", msg("Nothing is placed in or next to the Quarantine Specialist's city.")),
    )
    titles = (msg("Actions"), msg("Draw two cards"), msg("Infect cities"))
    phases = [Phase(title, lines, "leader") for title, lines in zip(titles, (actions, drawing, infecting), strict=True)]
    return Walk(msg("Turn {number}", number=number), phases, shift=1)


def _ability(role: Role) -> Message:
    text = Message(role.text.replace("{", "{{").replace("}", "}}"))
    return msg("{role}: {ability}", role=role.id, ability=text)


def _how_many(p: Page[PandemicPack], number: int) -> Message:
    tracker = tracker_of(p)
    if tracker.upcoming == number:
        return msg("Turn up %n infection card(s), one at a time.", n=tracker.rate)
    return msg("Turn up as many infection cards as the infection rate shows, one at a time.")


def score(p: Page[PandemicPack]) -> None:
    figures, diseases = p.pack.figures, len(p.pack.colours)
    p.choice(DIFFICULTY, None, DIFFICULTIES)
    tracker = tracker_of(p)
    if any(roles(p)):
        p.line(msg("{players}", players=tuple(named(p, seat) for seat in p.seats)))
    if tracker.turn:
        p.line(msg("Turn {number}, after %n epidemic(s)", number=turn_now(p, tracker), n=tracker.epidemics))
    cures = p.number(CURES, msg("Cures discovered"), 0, diseases)
    outbreaks = p.number(OUTBREAKS, msg("Outbreaks"), 0, figures.outbreak_limit)
    won = cures == diseases and outbreaks < figures.outbreak_limit
    if won:
        reason = msg("Every disease has its cure.")
    elif outbreaks == figures.outbreak_limit:
        reason = msg("{count} outbreaks threw the world into panic.", count=outbreaks)
    else:
        reasons = {
            "deck": msg("The player deck ran out."),
            **{c: msg("The {colour} cubes ran out.", colour=c) for c in p.pack.colours},
        }
        likely = "deck" if tracker.cards_left < CARDS_A_TURN and not tracker.flips else "playing"
        ending = p.choice("ending", msg("How did it end?"), {"playing": msg("Still playing"), **reasons}, likely)
        if ending not in reasons:
            return
        reason = reasons[ending]
    conclude_with(p, Result(tuple(p.seats) if won else (), (int(won),) * p.players, reason), team=True)


def cards(pack: PandemicPack) -> dict[str, Message]:
    return {
        city.id: msg(
            "Colour: {colour}. Population: {population}. Connected to {cities}.",
            colour=city.colour,
            population=f"{city.population:,}",
            cities=pack.neighbours[city.id],
        )
        for city in pack.cities.items
    }
