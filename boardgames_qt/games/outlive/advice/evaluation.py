"""What a position is worth to a seat, in survival points."""

from boardgames_qt.games.outlive.goods import Goods
from boardgames_qt.games.outlive.night import needs
from boardgames_qt.games.outlive.pack import Card, Room
from boardgames_qt.games.outlive.scoring import score
from boardgames_qt.games.outlive.shelter import airlock_space
from boardgames_qt.games.outlive.state import UNBUILT, Night, Outlive

POINTS_A_HERO = 1.2
"""What the average activation adds to a final score."""
LAST_NIGHT = 7
"""What the last night adds, when survivors need never be fed again."""
HUNGER = 2.2
"""A missing supply costs a survivor, and often a full room with it."""
RECRUIT = 1.1
FILTER_CHIP = 1.0
"""The extra worth of the one microchip that opens the dam."""
A_ROUND = {
    "find": 0.6, "rescue": 0.8, "bonus": 0.4, "free_dam": 0.6, "higher_slot": 0.6, "hunt_strength": 0.5, "roam": 0.3,
    "ship_cans": 0.8, "any_slot": 1.0, "hunt_meat": 0.8, "extra_search": 0.5, "scavenge": 0.4, "immunity": 1.0,
    "event_discount": 0.5, "cistern": 1.1, "ventilation": 0.7, "build_discount": 0.5, "decontaminate": 1.0,
    "produce": 2.0, "nursery": 0.13, "recycle": 0.9, "workshop": 0.5, "repair_discount": 0.45, "guard": 0.4,
}  # fmt: skip
"""What an effect brings in a round, for each point of its amount."""


def rounds_left(s: Outlive) -> int:
    """Those that have not begun."""
    return s.pack.rounds - s.round


def income(card: Card) -> float:
    """A round's worth of a working room or item, less its upkeep."""
    return A_ROUND.get(card.effect, 0.15) * card.amount - (0.8 * card.upkeep if isinstance(card, Room) else 0)


def item_worth(s: Outlive, seat: int, item: str) -> float:
    """What repairing it tonight would bring."""
    card = s.pack.item[item]
    paired = any(s.pack.item[other].symbol == card.symbol for other in s.shelters[seat].repaired)
    return 1 + paired + income(card) * rounds_left(s)


class Outlook:
    """What one seat needs, worked out once so that many possible stores can be valued."""

    def __init__(self, s: Outlive, seat: int) -> None:
        shelter, fed, left = s.shelters[seat], s.night >= Night.FEEDING, rounds_left(s)
        tonight = needs(s, seat)
        self.upkeep, self.thirst = (0, 0) if fed else (tonight.upkeep, tonight.thirst)
        self.cistern = s.power(s.ready(seat, "cistern"))
        self.space = airlock_space(s, seat) if s.night <= Night.RECRUITING else 0
        self.keeps = 1.0 if left else 0.02
        self.timber = min(shelter.crews.count(UNBUILT), 2 + (left > 0)) * s.pack.figures.room_cost
        self.prizes = [(s.pack.event[event].cost, s.pack.event[event].points + 0.5) for event in s.events if not fed]
        self.prizes += [(s.pack.item[item].cost, item_worth(s, seat, item)) for item in shelter.broken]
        self.still_out = left > 0 or not s.night

    def worth(self, goods: Goods) -> float:
        """With the best event or repair that the goods could pay for."""
        best = plain = self.plain_worth(goods)
        for cost, prize in self.prizes:
            if cost & goods == cost:
                best = max(best, plain + 0.8 * (prize + self.plain_worth(goods - cost) - plain))
        return best

    def plain_worth(self, goods: Goods) -> float:
        water = goods.water + self.cistern
        drunk = min(water, self.thirst)
        spare = water - drunk + goods.meat + goods.can
        eaten = min(spare, self.upkeep)
        recruits = min(spare - eaten, self.space)
        lasting = goods.can + min(2, water - drunk)
        kept = min(spare - eaten - recruits, lasting)
        worth = (
            HUNGER * (drunk + eaten) + RECRUIT * recruits + self.keeps * (0.8 * kept + 0.1 * lasting + 0.05 * goods.can)
        )
        materials = goods.wood + goods.metal + goods.chip
        worth += 0.5 * min(materials, self.timber) + 0.2 * self.keeps * materials
        if self.still_out:
            worth += FILTER_CHIP * (goods.chip > 0) + 0.45 * min(goods.ammo, 5) + 0.15 * goods.ammo
        return worth + 0.01 * (min(goods.wood, 2) + min(goods.metal, 2) + min(goods.chip, 2))


def evaluate(state: Outlive, seat: int) -> float:
    """About the seat's expected final points."""
    points = sum(score(state, seat))
    if state.outcome:
        return points
    shelter, left, outlook = state.shelters[seat], rounds_left(state), Outlook(state, seat)
    waiting = 0 if state.night or not state.round else len(shelter.heroes) - len(shelter.standing)
    activations = left * len(shelter.heroes) + waiting + (state.active == seat) * state.actions / 4
    engine = 0.5 * left * sum(income(state.pack.card[key]) for key in shelter.working)
    built = len(shelter.crews) - shelter.crews.count(UNBUILT)
    stores = outlook.worth(shelter.goods) - HUNGER * (outlook.upkeep + outlook.thirst)
    return (
        points
        + LAST_NIGHT * (state.night < Night.RECRUITING or left > 0)
        + POINTS_A_HERO * activations
        + engine
        + 0.7 * stores
        + 0.25 * min(left, 2) * built
    )
