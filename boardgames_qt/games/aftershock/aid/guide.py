"""The checklist, the round, the scoreboard's figures and the reference."""

from boardgames_qt.core.aid.blocks import Cell
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import Phase, Walk, leader_now
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.aftershock.aid.ledger import ledger
from boardgames_qt.games.aftershock.aid.order import rounds, start_in, this_round
from boardgames_qt.games.aftershock.pack import AfterShockPack
from boardgames_qt.games.aftershock.rounds import last_place, next_start

SCORING = 6
"""The place of that phase in the walk."""


def checklist(p: Page[AfterShockPack]) -> list[Message]:
    figures = p.pack.figures
    sides = {
        3: msg("Lay out the Venice side of the board, with no bridges on it."),
        4: msg("Lay out either side of the board, with no bridges on it."),
        5: msg("Lay out the San Francisco side of the board, with no bridges on it."),
    }
    return [
        sides[p.players],
        msg("Give everyone a screen with its clip at 0, and a planning board turned to the same city."),
        msg("Take your colour's meeples, houses and bridge pieces. Put one meeple on 0 points."),
        msg("Take %n score marker(s) each, and box the others.", n=p.pack.bays[p.players].score_markers),
        msg("Lay your three purchase tokens face up in front of you."),
        msg("Take ${money}M each, and box the other coins: the bank starts empty.", money=figures.money),
        msg("Give everyone one bridge card. Shuffle the rest and deal %n more each.", n=figures.hand - 1),
        msg("Put the deck, the die, the aftershock markers and the influence markers within reach."),
        msg("The youngest is the start player. You will play %n round(s).", n=len(rounds(p))),
    ]


def walk(p: Page[AfterShockPack], number: int) -> Walk:
    keeping = (
        msg("Nobody shows a card or pays until everyone has chosen."),
        msg("Show the cards you keep to your left neighbour, and pay the bank. The rest go on sale face up."),
    )
    market = (
        msg("Buy one card from another player, using a purchase token. The seller gets the money."),
        msg("Having passed, you may still buy later. The market closes when everyone passes in a row."),
    )
    free = (msg("Take back one of your own unsold cards for free, and discard the others."),)
    planning = (
        msg("Play every card. Area cards place their meeples now, and a house counts as three."),
        msg("A bridge card also gives a meeple, which may be planned in a different area."),
        msg("Plan bridges, those meeples and aftershocks in secret. Hold influence markers back for scoring."),
    )
    building = (
        msg("Lift your screen only on your own turn, and place your planned meeples."),
        msg("A bridge starts from its planned area and takes a piece for each section. You may dismantle your own."),
        msg("If that area has no empty bridge space, put a meeple there instead."),
    )
    shaking = (
        msg("Set off all of your aftershocks, in any order. Each shocks the die plus its strength."),
        msg("Choose your own if there are too few others. Owners then flee, starting on your left."),
        msg("A meeple pays $1M for each bridge of another player. One that does not move goes back to the supply."),
    )
    scoring = (
        msg(
            "Talk first; no deal is binding. Then place all %n score marker(s) in secret, each on a different space.",
            n=p.pack.bays[p.players].score_markers,
        ),
        msg("An influence marker may join your own. A space needs two markers to score; San Rafael needs one."),
        msg("The leader of a scored area takes one meeple back. Most Bridges counts pieces, and removes none."),
    )
    cleaning = (
        msg(
            "Shuffle all the cards and deal %n each. Split the bank evenly; the remainder stays.", n=p.pack.figures.hand
        ),
        msg("Turn purchase tokens face up, and return aftershock and influence markers."),
        msg(
            "The start player moves %n seat(s) to the left, and the lowest score takes a free +0 aftershock.",
            n=next_start(0, p.players),
        ),
    )
    phases = [
        Phase(msg("Keeping cards"), keeping),
        Phase(msg("The market"), market, "until all pass in a row"),
        Phase(msg("The free card"), free),
        Phase(msg("Populating and planning"), planning),
        Phase(msg("Building"), building, "in turn"),
        Phase(msg("Aftershocks"), shaking, "in turn"),
        Phase(msg("Scoring"), scoring),
        Phase(msg("End of the round"), (*handover(p), *cleaning)),
    ]
    last = this_round(p) == rounds(p)[-1]
    title = msg("Round {number} of {count}", number=this_round(p), count=len(rounds(p)))
    return Walk(title, phases[:-1] if last else phases, last, next_start(0, p.players))


def free_aftershock(p: Page[AfterShockPack], number: int) -> int | None:
    """Who takes it after that round, if the round's points are known."""
    past = ledger(p)[number - 1]
    return last_place(past.track, start_in(p, number + 1)) if past.is_known else None


def handover(p: Page[AfterShockPack]) -> list[Message]:
    """What this round's end settles for the next."""
    number = this_round(p)
    lines = [msg("{seat} starts the next round", seat=start_in(p, number + 1))]
    if (seat := free_aftershock(p, number)) is not None:
        lines.append(msg("{seat} takes the free aftershock", seat=seat))
    return lines


def glance(p: Page[AfterShockPack]) -> list[tuple[Message, Cell]]:
    figures: list[tuple[Message, Cell]] = [(msg("Start player"), p.seat_names[leader_now(p)])]
    if this_round(p) > 1 and (seat := free_aftershock(p, this_round(p) - 1)) is not None:
        figures.append((msg("Free aftershock"), p.seat_names[seat]))
    return figures


def cards(pack: AfterShockPack) -> dict[str, Message]:
    """The glossary has the four kinds of card, which the rulebook explains."""
    return {
        area.id: msg(
            "An area that scores with %n marker(s) or more. Points by rank: {awards}.",
            n=area.markers,
            awards=" / ".join(map(str, area.awards)),
        )
        for area in pack.areas.items
    }
