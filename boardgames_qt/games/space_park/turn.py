"""A turn: any number of passes, one visit, and the rocket moves on."""

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Automatic, Choice
from boardgames_qt.games.space_park.descriptions import action_in_words
from boardgames_qt.games.space_park.notation import DRIFT, TRAVEL, VISIT
from boardgames_qt.games.space_park.outpost import Complete
from boardgames_qt.games.space_park.rockets import flown, next_free
from boardgames_qt.games.space_park.scoring import final_result, is_last_round, solo_result, still_to_play
from boardgames_qt.games.space_park.scout import Bonus, SendScout, can_pay
from boardgames_qt.games.space_park.solo import ScoutsTurn
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.station import visit_station
from boardgames_qt.games.space_park.supply import gain
from boardgames_qt.games.space_park.tokens import PASSES, crystals, in_words, only

ONE_PASS = only(PASSES)


def can_visit(s: SpacePark, place: str) -> bool:
    return not (s.solo and place == s.scout) and can_pay(s, place, s.with_bonus(place))


class Turn(Automatic[SpacePark], frozen=True):
    seat: int

    def run(self, s: SpacePark) -> None:
        s.turns += 1
        s.active = self.seat
        s.tell("Round {number} · {seat}", "dot", Kind.PHASE, tone=Tone.HEADING, number=s.round, seat=self.seat)
        s.push(ChooseRocket(), EndOfTurn(is_last_round(s.points, s.target)))


class ChooseRocket(Choice[SpacePark], frozen=True):
    topic = "turn"
    deliberate = True

    def moves(self, s: SpacePark) -> list[Move]:
        # Only Scout, in the solo game, can leave a player with nowhere to visit.
        moves = [VISIT[place] for place in s.rockets if can_visit(s, place)] or DRIFT.each(s.rockets)
        return moves + TRAVEL.each(s.rockets) if s.stock[s.active][PASSES] else moves

    def play(self, s: SpacePark, move: Move) -> None:
        verb, place = move.verb, move.place
        if verb == "visit":
            s.tell("Visited {place}", "map-pin", Kind.MOVE, at=place, place=place)
            s.promised = place == s.pack.outpost
            s.push(Action(place), FlyOn(place))
            if place == s.scout and s.controller is not None:
                s.push(Bonus(s.controller))
            return
        landing = next_free(s.ring, s.rockets, place)
        s.rockets = flown(s.ring, s.rockets, place)
        if verb == "travel":
            s.pay(s.active, ONE_PASS)
            ends = place, landing
            s.tell("Spent a pass: {place} to {landing}", "ticket", Kind.MOVE, at=ends, place=place, landing=landing)
            s.push(self)
        else:
            s.tell(
                "With nowhere to visit, moved a rocket to {landing}", "rocket", Kind.MOVE, at=landing, landing=landing
            )

    def prompt(self, s: SpacePark) -> Message:
        if s.solo and not any(can_visit(s, place) for place in s.rockets):
            return msg("No destination is open to you. Choose a rocket to move on.")
        if s.stock[s.active][PASSES]:
            return msg("Choose a destination with a rocket to visit, or first spend a pass to move a rocket.")
        return msg("Choose a destination with a rocket to visit.")

    def describe(self, s: SpacePark, move: Move) -> Message:
        verb, place = move.verb, move.place
        landing = next_free(s.ring, s.rockets, place)
        if verb == "visit":
            action = action_in_words(s.pack.destination[place], solo=s.solo)
            return msg("Visit {place}: {action}", place=place, action=action)
        if verb == "travel":
            return msg("Spend a pass: {place} to {landing}", place=place, landing=landing)
        return msg("Move the rocket from {place} to {landing} and do nothing else", place=place, landing=landing)


class Action(Automatic[SpacePark], frozen=True):
    place: str

    def run(self, s: SpacePark) -> None:
        seat, place = s.active, s.pack.destination[self.place]
        if place.action == "gather" or (place.action == "control" and s.solo):
            gain(s, seat, place.gain.tokens)
        elif place.action == "draw":
            visit_station(s)
        elif place.action == "control":
            s.controller = seat
            s.tell("Took the Controller", "gamepad-2", Kind.GAIN, by=seat)
            s.push(SendScout())
        elif not can_pay(s, self.place, s.stock[seat]):
            # With the supply empty, another player's bonus can take the very Sun that was to pay.
            s.promised = False
            s.tell("Could no longer pay, so did nothing", "triangle-alert", Kind.LOSS, by=seat, tone=Tone.ALERT)
        elif place.action == "complete":
            s.push(Complete())
        else:
            s.pay(seat, place.cost.tokens)
            s.fused[seat] += place.points
            s.recount(seat)
            cost, points = in_words(place.cost.tokens), place.points
            s.tell(
                "Paid {cost} for {points} XP", "sparkles", Kind.SCORE, by=seat, tone=Tone.GOOD, cost=cost, points=points
            )


class FlyOn(Automatic[SpacePark], frozen=True):
    place: str

    def run(self, s: SpacePark) -> None:
        s.rockets = flown(s.ring, s.rockets, self.place)


class EndOfTurn(Automatic[SpacePark], frozen=True):
    announced: bool
    """Whether this was already the last round when the turn began."""

    def run(self, s: SpacePark) -> None:
        target = s.target
        last = is_last_round(s.points, target)
        if s.solo:
            if last or not s.deck.layers:
                s.finish(solo_result(s.score_rows(), target))
            else:
                s.push(ScoutsTurn(), Turn(0))
            return
        round_over = not still_to_play(s.active, s.first, s.players)
        idle = s.round - s.scored_in >= s.pack.rulings.idle_rounds
        if last and not self.announced:
            s.tell(
                "{seat} reached {target} XP: this is the last round",
                "flag",
                Kind.FEAT,
                tone=Tone.ALERT,
                beat=not round_over,
                seat=s.active,
                target=target,
            )
        if not (round_over and (last or idle)):
            s.push(Turn((s.active + 1) % s.players))
            return
        if not last:
            rounds = s.pack.rulings.idle_rounds
            s.tell("Nobody has scored for %n round(s), so the game ends", "hourglass", Kind.NOTE, n=rounds)
        s.finish(final_result(s.score_rows(), [crystals(held) for held in s.stock], s.first))
