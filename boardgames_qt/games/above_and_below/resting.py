"""Resting: potions and cider first, then beds."""

from collections.abc import Iterable

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import DONE, Move
from boardgames_qt.core.piles import without
from boardgames_qt.games.above_and_below.advancement import place, placings
from boardgames_qt.games.above_and_below.decisions import Decision, describe
from boardgames_qt.games.above_and_below.notation import BED, HEAL, WAKE
from boardgames_qt.games.above_and_below.pack import CIDER, HAMMER, POTION, QUILL
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.sums import after_rest


def _needing_rest(s: Valley, names: Iterable[str]) -> list[str]:
    """A mechanical villager takes neither a bed nor a drink."""
    return [name for name in names if name not in s.slept and s.pack.villager[name].quirk != "mechanical"]


def _by_need(s: Valley, names: Iterable[str]) -> list[str]:
    """The most useful first: a builder if none is ready, then a trainer, then the best explorers."""
    villager = s.pack.villager
    order = sorted(_needing_rest(s, names), key=lambda name: -villager[name].faces[-1][1])
    for tool in (QUILL, HAMMER):
        holders = [name for name in order if villager[name].tool == tool]
        if holders and all(villager[name].tool != tool for name in s.ready[s.active]):
            order.remove(holders[0])
            order.insert(0, holders[0])
    return order


def free_beds(s: Valley) -> int:
    return s.amenities[s.active].beds - len(s.slept)


def sleepers(s: Valley) -> list[str]:
    """Who gets the beds that the player does not give out: the exhausted, then the injured."""
    return (_by_need(s, s.exhausted[s.active]) + _by_need(s, s.injured[s.active]))[: free_beds(s)]


def helpful_drinks(s: Valley) -> list[Move]:
    """The fewest potions and ciders that do all the good that drinks can."""
    seat = s.active
    if s.slept or not (POTION in s.items[seat] or CIDER in s.items[seat]):
        return []
    tired, hurt = _by_need(s, s.exhausted[seat]), _by_need(s, s.injured[seat])
    potions = min(len(hurt), s.items[seat].count(POTION))
    ciders = min(len(tired) + potions, s.items[seat].count(CIDER))
    best = after_rest(len(tired), len(hurt), free_beds(s), potions, ciders)
    while ciders and after_rest(len(tired), len(hurt), free_beds(s), potions, ciders - 1) == best:
        ciders -= 1
    return HEAL.each(hurt[:potions]) + WAKE.each((tired + hurt[:potions])[:ciders])


def recover(s: Valley, name: str) -> None:
    seat = s.active
    before, after = (s.injured, s.exhausted) if name in s.injured[seat] else (s.exhausted, s.ready)
    before[seat] = without(before[seat], name)
    after[seat] += (name,)


class Rest(Decision, frozen=True):
    """It asks unless the beds see to everyone and no goods in hand could change the income."""

    topic = "resting"
    finish = msg("Fill the beds and finish resting")

    def waits(self, s: Valley) -> bool:
        seat = s.active
        tired, hurt = _needing_rest(s, s.exhausted[seat]), _needing_rest(s, s.injured[seat])
        if 0 < free_beds(s) < len(tired) + len(hurt) or helpful_drinks(s):
            return True
        slots = dict(s.track[seat])
        return any(good not in slots for good in s.goods(seat))

    def moves(self, s: Valley) -> list[Move]:
        seat, moves = s.active, [DONE]
        tired, hurt = _needing_rest(s, s.exhausted[seat]), _needing_rest(s, s.injured[seat])
        if not s.slept:
            moves += HEAL.each(hurt if POTION in s.items[seat] else ())
            moves += WAKE.each(tired if CIDER in s.items[seat] else ())
        return moves + BED.each(tired + hurt if free_beds(s) else ()) + placings(s)

    def play(self, s: Valley, move: Move) -> None:
        if move == DONE:
            self.run(s)
            return
        if move.verb == "place":
            place(s, move.kind)
        else:
            name = move.piece
            recover(s, name)
            if move.verb == "bed":
                s.slept += (name,)
            else:
                drink = POTION if move.verb == "heal" else CIDER
                s.lose(s.active, drink)
                s.tell("{name} drank {drink}", "flask-conical", Kind.PLAY, at=name, name=name, drink=drink)
        s.push(self)

    def run(self, s: Valley) -> None:
        seat = s.active
        own_bed = [name for name in s.exhausted[seat] + s.injured[seat] if s.pack.villager[name].quirk == "mechanical"]
        for name in sleepers(s) + own_bed:
            recover(s, name)
        s.slept = ()
        s.tell("{seat} has %n villager(s) ready", "bed", Kind.MOVE, seat=seat, n=len(s.ready[seat]))

    def prompt(self, s: Valley) -> Message:
        return msg("Night falls. Rest as marked, or hand out drinks and beds yourself. Goods may go on the track.")

    def describe(self, s: Valley, move: Move) -> Message:
        match move.verb:
            case "heal":
                return msg("Give {name} a potion", name=move.piece)
            case "wake":
                return msg("Give {name} cider", name=move.piece)
            case "bed":
                return msg("Give {name} a bed", name=move.piece)
        return describe(s, move) or self.finish
