"""The four actions of a turn."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.piles import without
from boardgames_qt.games.pandemic.cures import PayForCure, treat, treatable
from boardgames_qt.games.pandemic.events import describe_event, play_event, playable
from boardgames_qt.games.pandemic.movement import JOURNEYS, describe_journey, journeys, movable, travel
from boardgames_qt.games.pandemic.notation import BUILD, CURE, SHARE, STORE, TREAT
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.stations import build
from boardgames_qt.games.pandemic.timing import HandLimit, OpenToEvents


def deeds(s: Pandemic) -> list[Move]:
    """The actions other than moving that are open to the active player."""
    pack, seat = s.pack, s.active
    here, hand = s.pawns[seat], s.hands[seat]
    ability = pack.role[s.roles[seat]].ability
    moves = [TREAT[colour] for colour in pack.colours if (here, colour) in s.cubes]
    if here not in s.stations:
        if here in hand or ability == "build_free":
            moves.append(BUILD)
    elif len(hand) >= (cost := s.cure_cost(seat)):
        moves += [CURE[c] for c in pack.colours if c not in s.cured and len(s.cards_of(seat, c)) >= cost]
    if s.pawns.count(here) > 1:
        for other, city in enumerate(s.pawns):
            if city == here and other != seat:
                moves += _gifts(s, seat, other) + _gifts(s, other, seat)
    if ability == "store_event" and all(keeper != seat for keeper, _ in s.stored):
        moves += [STORE[card] for card in s.discards if card in pack.event]
    return moves


def _gifts(s: Pandemic, giver: int, taker: int) -> list[Move]:
    if s.can(giver, "give_any_card"):
        return [SHARE[giver, taker, card] for card in s.hands[giver] if card in s.pack.city]
    here = s.pawns[giver]
    return [SHARE[giver, taker, here]] if here in s.hands[giver] else []


class Act(OpenToEvents, frozen=True):
    topic = "actions"

    def waits(self, s: Pandemic) -> bool:
        return s.actions > 0

    def moves(self, s: Pandemic) -> list[Move]:
        moves = deeds(s)
        for pawn in movable(s):
            moves += journeys(s, pawn, s.pawns[pawn], s.hands[s.active])
        moves += playable(s)
        moves.append(PASS)
        return moves

    def prompt(self, s: Pandemic) -> Message:
        return msg("Take an action, play an event, or end your turn.")

    def forfeits(self, s: Pandemic, move: Move) -> Message | None:
        return msg("End the turn with %n action(s) unused?", n=s.actions) if move == PASS else None

    def consent(self, s: Pandemic, move: Move) -> int:
        if move.verb == "share":
            return move.other if move.seat == s.active else move.seat
        return move.seat if move.verb in JOURNEYS and move.verb != "fly" else self.owner(s, move)

    def play(self, s: Pandemic, move: Move) -> None:
        s.agenda.append(self)
        verb, seat = move.verb, s.active
        if verb == "event":
            play_event(s, move.card)
            return
        s.actions -= 1
        if verb in JOURNEYS:
            travel(s, move)
        elif verb == "treat":
            treat(s, move.kind)
        elif verb == "build":
            if not s.can(seat, "build_free"):
                s.discard(seat, s.pawns[seat])
            build(s, seat, s.pawns[seat])
        elif verb == "share":
            _share(s, move.seat, move.other, move.card)
        elif verb == "cure":
            s.push(PayForCure(move.kind, s.cure_cost(seat)))
        elif verb == "store":
            s.discards = without(s.discards, move.card)
            s.stored += ((seat, move.card),)
            s.tell("Stored {card} for later", "archive", Kind.GAIN, card=move.card)
        else:
            s.tell("Left %n action(s) unused", "hourglass", Kind.NOTE, n=s.actions + 1)
            s.actions = 0

    def describe(self, s: Pandemic, move: Move) -> Message:
        here = s.pawns[s.active]
        match move.verb:
            case "event":
                return describe_event(s, move)
            case "treat":
                return msg(
                    "Treat %n {colour} cube(s) in {city}", n=treatable(s, move.kind), colour=move.kind, city=here
                )
            case "build" if s.can(s.active, "build_free"):
                return msg("Build a station in {city}", city=here)
            case "build":
                return msg("Build a station in {city}, spending its card", city=here)
            case "share" if move.seat == s.active:
                return msg("Give {card} to {seat}", card=move.card, seat=move.other)
            case "share":
                return msg("Take {card} from {seat}", card=move.card, seat=move.seat)
            case "cure":
                return msg("Cure the {colour} disease with %n card(s)", colour=move.kind, n=s.cure_cost(s.active))
            case "store":
                return msg("Store {card} from the discard pile", card=move.card)
            case "pass":
                return msg("End the turn with %n action(s) unused", n=s.actions)
        return describe_journey(s, move)


def _share(s: Pandemic, giver: int, taker: int, card: str) -> None:
    s.hands[giver] = without(s.hands[giver], card)
    s.receive(taker, card)
    s.tell(
        "{seat} gave {card} to {seat_to}",
        "handshake",
        Kind.TRADE,
        at=s.pawns[giver],
        seat=giver,
        card=card,
        seat_to=taker,
    )
    s.push(HandLimit(taker))
