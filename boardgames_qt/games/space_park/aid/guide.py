"""The checklist, the turn, the scoreboard's figures and the reference."""

from boardgames_qt.core.aid.blocks import Cell
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import Phase, Walk
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.space_park.aid.race import (
    OUR_COMPLETION,
    ask_difficulty,
    deck_at_start,
    is_reached,
    solo_deck,
    target,
)
from boardgames_qt.games.space_park.descriptions import SCOUTS_RULE, ability, action_in_words, explanation, summary
from boardgames_qt.games.space_park.pack import SpaceParkPack
from boardgames_qt.games.space_park.tokens import in_words


def checklist(p: Page[SpaceParkPack]) -> list[Message]:
    pack, figures, solo = p.pack, p.pack.figures, p.players == 1
    if solo:
        p.note(OUR_COMPLETION)
        ask_difficulty(p)
    return [
        msg("Shuffle the six small tiles, and lay them in two rows of three beside {place}.", place=pack.station),
        msg("Put one rocket on each of these: {places}.", places=figures.rockets),
        msg("Pile the crystals, passes and XP tokens beside the destinations that give them."),
        msg("Stand Scout on {place}, and leave the Controller in the box.", place=figures.scout)
        if solo
        else msg("Stand Scout on {place}, with the Controller beside it.", place=figures.scout),
        msg(
            "Give each player {goods} and one secret badge from the shuffled deck.",
            goods=in_words(figures.start.tokens),
        ),
        msg(
            "Turn %n badge(s) face up beside {place}. That leaves {count} in the deck.",
            n=figures.display,
            place=pack.station,
            count=deck_at_start(p),
        ),
        *([] if solo else [msg("Hand out the first player marker. It stays with that player all game.")]),
    ]


def walk(p: Page[SpaceParkPack], number: int) -> Walk:
    """A turn takes seconds, so it is one step. The counters, or an empty solo deck, make a round the last."""
    goal, last = target(p), is_reached(p) or (p.players == 1 and not solo_deck(p)[1])
    title = msg("Round {number} · the last", number=number) if last else msg("Round {number}", number=number)
    passes = msg("First spend any passes. Each moves any one rocket to the next free destination.")
    visit = msg("Take the action where a rocket stands. You cannot visit a place where you cannot pay.")
    onward = msg("Then move that rocket clockwise, skipping the destinations that have one.")
    if p.players == 1:
        blocked = msg("You cannot visit the destination where Scout stands.")
        scouts = (
            msg("Turn over the top badge. If there is none and you lack {target} XP, you lose.", target=goal),
            SCOUTS_RULE,
            OUR_COMPLETION,
        )
        own = Phase(msg("Visit a destination"), (passes, visit, onward, blocked, OUR_COMPLETION), "leader")
        return Walk(title, [own] if last else [own, Phase(msg("Scout's turn"), scouts)], last)
    reminders = (
        passes,
        visit,
        onward,
        msg("At Scout's destination, the Controller's holder takes 1 Sun or 1 pass before anyone's action."),
        msg(
            "When the supply runs out, take from the rival who holds most, even if you are level. "
            "Alone in the lead, you go without."
        ),
        msg("Once someone has {target} XP, finish the round so that everyone has had as many turns.", target=goal),
    )
    return Walk(title, [Phase(msg("Visit a destination"), reminders, "in turn")], last)


def glance(p: Page[SpaceParkPack]) -> list[tuple[Message, Cell]]:
    deck = [(msg("Badges left in the deck"), solo_deck(p)[1])] if p.players == 1 else []
    return [(msg("XP to reach"), target(p)), *deck]


def cards(pack: SpaceParkPack) -> dict[str, Message]:
    places = {
        place.id: next(explanation(place, solo=False), action_in_words(place, solo=False))
        for place in pack.destinations.items
    }
    return places | {
        badge.id: msg("{summary} · {ability}", summary=summary(badge), ability=ability(badge))
        for badge in pack.badges.items
    }
