"""The checklist, the turn and the result."""

from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.sheet import conclude_with
from boardgames_qt.core.aid.walker import Phase, Walk
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.results import Result
from boardgames_qt.games.pandemic import DIFFICULTIES
from boardgames_qt.games.pandemic.aid.tracker import DIFFICULTY, player_deck
from boardgames_qt.games.pandemic.pack import PandemicPack


def checklist(p: Page[PandemicPack]) -> list[Message]:
    figures, epidemics = p.pack.figures, p.choice(DIFFICULTY, None, DIFFICULTIES)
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


def walk(p: Page[PandemicPack], number: int) -> Walk:
    figures = p.pack.figures
    actions = (
        msg("Take up to %n action(s). Events are free, and anyone may play one.", n=figures.actions),
        msg("To share a card, both of you must be in the city that it shows, unless the Researcher gives it."),
        msg("The Medic clears cured diseases just by being there."),
    )
    drawing = (
        msg("Draw both cards together. An epidemic is not replaced."),
        msg("Epidemic: move the rate on, give the bottom infection card's city 3 cubes, shuffle the discards on top."),
        msg("Only then discard down to %n card(s).", n=figures.hand_limit),
    )
    infecting = (
        msg("Turn up as many infection cards as the infection rate shows, one at a time."),
        msg("A city has at most one outbreak for each card. Eradicated colours place nothing."),
        msg("Nothing is placed in or next to the Quarantine Specialist's city."),
    )
    titles = (msg("Actions"), msg("Draw two cards"), msg("Infect cities"))
    phases = [Phase(title, lines, "leader") for title, lines in zip(titles, (actions, drawing, infecting), strict=True)]
    return Walk(msg("Turn {number}", number=number), phases, shift=1)


def score(p: Page[PandemicPack]) -> None:
    figures, diseases = p.pack.figures, len(p.pack.colours)
    p.choice(DIFFICULTY, None, DIFFICULTIES)
    cures = p.number("cures", msg("Cures discovered"), 0, diseases)
    outbreaks = p.number("outbreaks", msg("Outbreaks"), 0, figures.outbreak_limit)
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
        ending = p.choice("ending", msg("How did it end?"), {"playing": msg("Still playing"), **reasons})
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
