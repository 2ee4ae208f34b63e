"""Hunting: once a visit, the prey on top of the pile."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import Pile
from boardgames_qt.core.steps import Draw
from boardgames_qt.games.outlive.arithmetic import hunt_actions, hunt_meat
from boardgames_qt.games.outlive.goods import some
from boardgames_qt.games.outlive.notation import HUNT, PREY
from boardgames_qt.games.outlive.state import Outlive


def endurance(s: Outlive, seat: int, prey: str) -> int:
    return s.pack.animal[prey].endurance + sum(s.harms(seat, "tough_prey"))


def meat_from(s: Outlive, seat: int, prey: str) -> int:
    change = s.power(s.ready(seat, "hunt_meat")) - sum(s.harms(seat, "less_meat"))
    return hunt_meat(s.pack.animal[prey].meat, s.shelters[seat].kills.count(prey), change)


def hunts(s: Outlive, seat: int, place: str, actions: int) -> list[Move]:
    """No ammo is fired in vain."""
    if place not in s.quarry or not actions:
        return []
    targets, aids, moves = [s.quarry[place]], s.ready(seat, "hunt_strength"), []
    if s.ready(seat, "track"):
        targets = list(dict.fromkeys(targets + s.herds[place].unseen()))
    for prey in targets:
        whole = endurance(s, seat, prey)
        for count in range(min(len(aids), whole - 1) + 1):
            rest = max(1, whole - s.power(aids[:count]))
            for ammo in range(max(0, rest - actions), min(s.shelters[seat].goods.ammo, rest - 1) + 1):
                moves.append(HUNT[prey, ammo, count])
    return moves


def hunt_cost(s: Outlive, seat: int, move: Move) -> int:
    aids = s.ready(seat, "hunt_strength")[: move.extra]
    return hunt_actions(endurance(s, seat, move.card), move.number, s.power(aids))


def hunt(s: Outlive, seat: int, place: str, move: Move) -> None:
    prey, ammo, aids = move.card, move.number, move.extra
    meat = meat_from(s, seat, prey)
    s.actions -= hunt_cost(s, seat, move)
    s.use(seat, s.ready(seat, "hunt_strength")[:aids] + s.ready(seat, "hunt_meat"))
    s.spend(seat, some("ammo", ammo))
    s.gain(seat, some("meat", meat))
    s.change(seat, kills=tuple(sorted((*s.shelters[seat].kills, prey))))
    s.tell("{seat} hunted a {prey} for {meat} meat", "paw-print", Kind.GAIN, at=place, seat=seat, prey=prey, meat=meat)
    if prey == s.quarry[place]:
        del s.quarry[place]
        s.push(NextPrey(place))
    else:
        s.use(seat, s.ready(seat, "track")[:1])
        s.herds[place] = s.herds[place].take(prey)


def describe_hunt(s: Outlive, seat: int, move: Move) -> Message:
    prey, ammo, aids = move.card, move.number, move.extra
    price = [msg("%n action(s)", n=hunt_cost(s, seat, move)), *[msg("%n ammo", n=ammo)] * (ammo > 0)]
    tools = map(s.title, s.ready(seat, "hunt_strength")[:aids])
    return msg(
        "Hunt the {prey} for {meat} meat · {price}", prey=prey, meat=meat_from(s, seat, prey), price=(*price, *tools)
    )


class NextPrey(Draw[Outlive], frozen=True):
    topic = "hunting"
    verb = PREY
    place: str

    def pile(self, s: Outlive) -> Pile:
        return s.herds[self.place]

    def drawn(self, s: Outlive, card: str, rest: Pile) -> None:
        s.herds[self.place], s.quarry[self.place] = rest, card
