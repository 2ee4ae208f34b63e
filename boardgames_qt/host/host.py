"""The host owns a match. Its clients send requests for their seats, and get only what those seats may see.

It keeps no time: whoever paces the game calls `advance` for moves that nobody is asked about, and has the bots think.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from boardgames_qt.bots.levels import NO_PLAN, Plan, Question, levels, question
from boardgames_qt.core.errors import IllegalMove
from boardgames_qt.core.log import Event
from boardgames_qt.core.match import MAX_NAME, Entry, Match, Seat
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move, is_correction
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice, Pause
from boardgames_qt.core.talk import Opening, Reply, Wish, remark
from boardgames_qt.host import flow
from boardgames_qt.host.conversation import Conversation
from boardgames_qt.host.flow import AskBot, AskConsent, AskPerson, Await, Curtain, Manners, Play
from boardgames_qt.host.requests import (
    Consent,
    Draft,
    EndTurn,
    HandOver,
    LiftCurtain,
    Make,
    Redo,
    Refused,
    Request,
    Say,
    Undo,
)
from boardgames_qt.host.screens import Screen, keeps_screen
from boardgames_qt.host.together import HeldMoves, choosers

NOT_NOW = msg("That is not this seat's to do just now.")


class Sight(NamedTuple):
    """All that a seat, or a spectator, is given."""

    view: State
    log: list[Event]
    asked: AskPerson | AskConsent | Curtain | None
    draft: object
    version: int
    """To send with its next request."""


class Host:
    def __init__(self, match: Match, *, always_ask: bool = False) -> None:
        self.match = match
        self.always_ask = always_ask
        """Whether people are asked at every pause in which they could cut in."""
        self.desk = Screen(match.people)
        """Where the people sit who have not joined from elsewhere."""
        self._screens = [self.desk]
        self.conversation = Conversation(match)
        self._manners, self._held = Manners(), HeldMoves()
        self._consent: AskConsent | None = None
        self._undid: Screen | None = None
        self._drafts: dict[int, list[object]] = defaultdict(list)
        self._versions = [0] * len(match.seats)

    def join(self, people: Sequence[int]) -> Screen:
        """Move these people to a screen of their own."""
        for screen in self._screens:
            screen.people, screen.behind_curtain = [seat for seat in screen.people if seat not in people], None
        self._screens.append(Screen([seat for seat in people if seat in self.match.people]))
        return self._screens[-1]

    def part(self, screen: Screen) -> None:
        """Its people come back to the desk."""
        self._screens.remove(screen)
        self.desk.people, self.desk.behind_curtain = sorted([*self.desk.people, *screen.people]), None
        self._changed(screen.people)

    def leave(self, screen: Screen) -> None:
        """Its people have turned to something else, so whoever comes back must be asked to look again."""
        screen.behind_curtain = None
        for seat in screen.people:
            self._drafts[seat].clear()

    # What a seat is given

    def sight(self, seat: int | None) -> Sight:
        if seat is None:
            return Sight(self.match.state.seen_by(None), self.match.log(None), None, None, 0)
        view = self.position(seat).seen_by(seat)
        return Sight(view, self.match.log(seat), self.asked(seat), self.draft(seat), self.version(seat))

    def version(self, seat: int) -> int:
        return self._versions[seat]

    def draft(self, seat: int) -> object:
        return self._drafts[seat][-1] if self._drafts[seat] else None

    def asked(self, seat: int) -> AskPerson | AskConsent | Curtain | None:
        if seat not in self.match.people:
            return None
        state = self.position(seat)
        asking = AskPerson(seat, state.moves()) if self._is_early(seat) and state.actor == seat else self.next_up()
        if isinstance(asking, AskPerson) and seat in self._concerned_afar(asking.seat):
            asking = AskPerson(seat, asking.moves)
        if not isinstance(asking, AskPerson | AskConsent) or asking.seat != seat:
            return None
        if isinstance(asking, AskConsent) or not isinstance(step := state.step, Choice):
            return asking
        if step.secret and self._screen_of(seat).viewer != seat:
            return Curtain(seat)
        return AskPerson(seat, step.open_to(state, asking.moves, [seat]))

    def awaited(self) -> Await:
        seats = tuple(seat for seat in self.match.people if self.asked(seat))
        others = (seat for seat in self.match.people if seat not in seats)
        return Await(seats, tuple(others) if choosers(self.match.state) or self._manners.passed else ())

    def next_at(self, screen: Screen) -> Play | AskBot | AskPerson | AskConsent | Curtain | Await | None:
        """What comes next, as that screen meets it. While someone elsewhere chooses, its own people may do so too."""
        upcoming = self.next_up()
        if not isinstance(upcoming, AskPerson | AskConsent):
            return upcoming
        if upcoming.seat in screen.people:
            return curtain if isinstance(curtain := self.asked(upcoming.seat), Curtain) else upcoming
        early = sorted([*choosers(self.match.state), *screen.people], key=lambda seat: seat != screen.behind_curtain)
        return next(filter(None, (self.asked(seat) for seat in early if seat in screen.people)), self.awaited())

    def offered(self, seat: int) -> list[Move]:
        """The moves that a gesture of this seat's may begin with."""
        asking = self.asked(seat)
        return asking.moves if isinstance(asking, AskPerson) else self.cut_ins(seat)

    def openings(self, seat: int) -> list[Opening]:
        """What it could say to the bots."""
        return self.conversation.openings(seat) if isinstance(self.asked(seat), AskPerson) else []

    def cut_ins(self, seat: int) -> list[Move]:
        return flow.cut_ins(self.match.state, seat) if seat in self.match.people else []

    def seat_for(self, move: Move, people: Sequence[int]) -> int:
        """Which of these people a move is made for, when they share one mouse."""
        asked_first = sorted(
            people, key=lambda seat: not isinstance(self.asked(seat), AskPerson) or self._is_early(seat)
        )
        return next((seat for seat in asked_first if self._may_begin(seat, move)), asked_first[0])

    def can_undo(self, seat: int) -> bool:
        """Nobody takes back what was done, or is being arranged, at another screen."""
        if self._drafts[seat] or self._held.of(seat):
            return True
        if (index := self.match.undo_point()) is None:
            return False
        state, screen = self.match.state_at(index), self._screen_of(seat)
        disturbed = set(self._afar(seat)) - _undisturbed(self.match.state, state)
        if any(self._drafts[other] or self._held.of(other) for other in disturbed):
            return False
        if not isinstance(step := state.step, Choice) or self.match.follows_table:
            return True
        makers = (step.owner(state, self.match.entries[index].move), step.actor(state))
        return screen is self._screen_of(next((each for each in makers if each in self.match.people), seat))

    def can_redo(self, seat: int) -> bool:
        return self.match.can_redo and self._undid in (None, self._screen_of(seat))

    def undo_is_free(self, seat: int) -> bool:
        """Whether going back shows nobody anything that they had not seen when they chose."""
        match, index = self.match, self.match.undo_point()
        if self._drafts[seat] or self._held.of(seat) or index is None or match.follows_table:
            return True
        handed_over = len(match.people) > 1 and any(
            isinstance(step := match.state_at(at).step, Choice)
            and step.secret
            and entry.actor in match.people
            and entry.actor != self._screen_of(seat).viewer
            for at, entry in enumerate(match.entries[index:], index)
        )
        return not (handed_over or match.revealed_since(index))

    # What a seat does

    def submit(self, seat: int, request: Request, version: int) -> list[Entry]:
        """Returns the moves that it added to the match. Raises Refused."""
        _require(seat in range(len(self._versions)), NOT_NOW)
        _require(version == self._versions[seat], msg("The game has moved on since then."))
        if isinstance(request, HandOver):
            self._hand_over(seat, request.holder)
            return []
        _require(seat in self.match.people or not self.match.people, NOT_NOW)
        asking = self.asked(seat)
        match request:
            case Make(moves):
                return self._make(seat, moves)
            case Draft(arrangement) if isinstance(asking, AskPerson):
                self._drafts[seat].append(arrangement)
            case Say(wish):
                return self._say(seat, wish)
            case EndTurn() if self.yet_to_end_turn == seat:
                self._manners.ended_turn = self.match.state.turns
                self._changed([seat])
            case Consent(allowed=True) if isinstance(asking, AskConsent):
                return self._play(asking.moves, deliberate=asking.asker in self.match.people)
            case Consent() if isinstance(asking, AskConsent):
                self._manners.refused[asking.sensitive], self._manners.plan, self._consent = seat, NO_PLAN, None
                self._changed([seat])
                if asking.asker in self.match.people:
                    self.conversation.take(Reply((remark(seat, msg("Not that, please.")),)))
            case LiftCurtain() if isinstance(asking, Curtain):
                self._screen_of(seat).behind_curtain = seat
            case Undo(marked) if self.can_undo(seat):
                self._undo(seat, marked=marked)
            case Redo() if self.can_redo(seat):
                self.match.redo()
                self.conversation.redo()
                self._start_afresh(Manners(), set())
            case _:
                raise Refused(NOT_NOW)
        return []

    # What happens by itself

    @property
    def yet_to_end_turn(self) -> int | None:
        return flow.yet_to_end_turn(self.match, self._manners)

    def next_up(self) -> Play | AskBot | AskPerson | AskConsent | None:
        """None once the game is over."""
        if isinstance(actor := self.match.state.actor, int) and self._held.of(actor):
            return Play(self._held.of(actor)[0][0])
        return self._consent or flow.next_up(self.match, self._manners, always_ask=self.always_ask)

    def advance(self) -> list[Entry]:
        """Make the next move if nobody need be asked about it."""
        upcoming, actor = self.next_up(), self.match.state.actor
        if not isinstance(upcoming, Play):
            return []
        if isinstance(actor, int) and self._held.of(actor):
            return self._play(self._held.of(actor).popleft(), deliberate=True)
        return self._play(flow.with_brisk_run(self.match, upcoming.move))

    def question(self, asked: AskBot | AskPerson) -> Question:
        """For a bot to think about. For a person it is what a hint is asked."""
        put = question(self.match, *asked)._replace(plan=self._manners.plan)
        if isinstance(asked, AskBot):
            return put._replace(limits=self._manners.limits, talk=self.conversation.talk)
        return put._replace(view=self.position(asked.seat).seen_by(asked.seat))

    def remember(self, plan: Plan) -> None:
        """A hint's, so that the next one carries on from it. The record says that one was given."""
        self._manners.plan = plan
        self.match.hints = sorted({*self.match.hints, len(self.match.entries)})

    def hear(self, asked: AskBot, plan: Plan) -> list[Entry]:
        """A bot's answer. It may let a pause go by, or have to wait for a person's consent."""
        _require(asked == self.next_up() and plan.moves[0] in asked.moves, NOT_NOW)
        self.conversation.take(plan.reply)
        if plan.moves[0] == PASS and isinstance(self.match.state.step, Pause):
            self._manners.declined.add(asked.seat)
            return []
        self._manners.plan = plan
        self._consent = flow.consent_needed(self.match, asked.seat, self._manners)
        return [] if self._consent else self._play(plan.moves[:1])

    # How

    def _screen_of(self, seat: int) -> Screen:
        return next((screen for screen in self._screens if seat in screen.people), self.desk)

    def _is_early(self, seat: int) -> bool:
        return seat != self.match.state.actor and seat in choosers(self.match.state)

    def position(self, seat: int) -> State:
        """In which that seat chooses: the match's own, unless it is choosing ahead of its place in the order."""
        state = self.match.state
        return self._held.position(state, seat) if self._is_early(seat) or self._held.of(seat) else state

    def _may_begin(self, seat: int, move: Move) -> bool:
        """A seat may also make its own move that was about to make itself."""
        if move in self.offered(seat) or (is_correction(move) and self.match.follows_table):
            return True
        return self.match.state.actor == seat and self.next_up() == (move,) and not self._held.of(seat)

    def _make(self, seat: int, moves: tuple[Move, ...]) -> list[Entry]:
        match = self.match
        _require(bool(moves) and self._may_begin(seat, moves[0]), NOT_NOW)
        if match.follows_table:
            trial = match.fork(len(match.entries), match.seats, None)
            try:
                for move in moves:
                    trial.play(move)
            except IllegalMove as error:
                raise Refused(error.message) from None
        else:
            _require(flow.may_make(self.position(seat), seat, moves), NOT_NOW)
        if not self._is_early(seat):
            return [] if self._must_wait(seat, moves) else self._play(moves, deliberate=True)
        self._held.of(seat).append(moves)
        self._changed([seat])
        if self.position(seat).actor != seat:
            self._screen_of(seat).behind_curtain = None
        return []

    def _must_wait(self, seat: int, moves: tuple[Move, ...]) -> bool:
        """For people at other screens: to let a pause go by too, or to agree."""
        if not (others := self._afar(seat)):
            return False
        if moves == (PASS,) and self._concerned_afar(seat):
            self._manners.passed.update(self._screen_of(seat).people)
        elif asking := flow.consent_from_afar(self.match.state, seat, moves, others):
            self._consent = asking
            self._changed([asking.seat])
        else:
            return False
        self._changed([seat])
        return True

    def _afar(self, seat: int) -> list[int]:
        return [other for other in self.match.people if other not in self._screen_of(seat).people]

    def _concerned_afar(self, seat: int) -> list[int]:
        others = self._afar(seat)
        return (
            [each for each in flow.concerned(self.match, self._manners, always_ask=self.always_ask) if each in others]
            if others
            else []
        )

    def _say(self, seat: int, wish: Wish) -> list[Entry]:
        opening = next((each for each in self.openings(seat) if each.wish == wish), None)
        if opening is None:
            raise Refused(NOT_NOW)
        reply = self.conversation.answer(wish)
        if reply.moves:
            self.conversation.lead_to_moves()
        self.conversation.take(Reply((remark(seat, opening.says, at=opening.at), *reply.remarks)))
        self._manners.plan = NO_PLAN
        self._changed([seat])
        if reply.moves:
            return self._play(reply.moves, deliberate=True, agreed=reply.wishes)
        self.conversation.take(Reply(wishes=reply.wishes))
        return []

    def _play(
        self, moves: Iterable[Move], *, deliberate: bool = False, agreed: tuple[Wish, ...] | None = None
    ) -> list[Entry]:
        match, old, before = self.match, self._manners, self.match.state
        entries = [match.play(move, deliberate=deliberate and not index) for index, move in enumerate(moves)]
        plan, same_turn = old.plan.after([entry.move for entry in entries]), match.state.turns == before.turns
        self._manners, self._consent = Manners(old.ended_turn, old.refused, plan) if same_turn else Manners(), None
        undisturbed = _undisturbed(before, match.state) - {before.actor}
        self._changed(set(range(before.players)) - undisturbed)
        watched = any(event.position is not None for entry in entries for event in entry.events)
        for screen in self._screens:
            if (seat := screen.behind_curtain) is not None and seat not in undisturbed:
                screen.behind_curtain = seat if not watched and keeps_screen(match, seat) else None
        self.conversation.take(Reply(wishes=agreed))
        self.conversation.follow(entries)
        return entries

    def _undo(self, seat: int, *, marked: bool) -> None:
        """A draft goes back a step at a time, then any moves that are held, and only then the match."""
        if self._drafts[seat]:
            self._drafts[seat].pop()
        elif self._held.of(seat):
            self._held.of(seat).pop()
            self._changed([seat])
        elif (index := self.match.undo_point()) is not None:
            free = self.undo_is_free(seat)
            _require(free or marked, msg("Going back past something that has been revealed leaves a mark."))
            before, self._undid = self.match.state, self._screen_of(seat)
            self.match.undo(index, marked=not free)
            self.conversation.rewind()
            for screen in () if free else self._screens:
                screen.behind_curtain = None
            self._start_afresh(Manners(linger=True), _undisturbed(before, self.match.state) - {seat} if free else set())

    def _hand_over(self, seat: int, holder: Seat) -> None:
        match = self.match
        _require(match.state.outcome is None, msg("The game is over."))
        fits = len(holder.name) <= MAX_NAME and len(holder.name.splitlines()) <= 1
        _require(fits or holder.name == match.seats[seat].name, msg("A name is one line of up to 40 characters."))
        allowed = () if match.follows_table else levels(match.game)
        _require(holder.bot is None or holder.bot in allowed, msg("No such bot can play this game."))
        match.hand_over(seat, holder)
        self.conversation.forget(seat)
        for screen in self._screens:
            screen.people = [each for each in screen.people if each in match.people]
            screen.behind_curtain = None
        if seat in match.people and seat not in self._screen_of(seat).people:
            self.desk.people = sorted([*self.desk.people, seat])
        self._held.of(seat).clear()
        self._manners, self._consent = Manners(self._manners.ended_turn), None
        self._changed(set(range(len(match.seats))) - (choosers(match.state).keys() - {seat}))

    def _start_afresh(self, manners: Manners, undisturbed: set[int]) -> None:
        self._manners, self._consent = manners, None
        for seat in set(range(len(self._versions))) - undisturbed:
            self._held.of(seat).clear()
            self._changed([seat])
        for screen in self._screens:
            if screen.behind_curtain is not None and not keeps_screen(self.match, screen.behind_curtain):
                screen.behind_curtain = None

    def _changed(self, seats: Iterable[int]) -> None:
        """What these seats last saw is out of date."""
        for seat in seats:
            self._versions[seat] += 1
            self._drafts[seat].clear()


def _undisturbed(before: State, after: State) -> set[int]:
    """The seats that are still making the same choice, which another seat's changes nothing for."""
    return choosers(before).keys() & choosers(after).keys() if type(after.step) is type(before.step) else set()


def _require(condition: bool, why: Message) -> None:
    if not condition:
        raise Refused(why)
