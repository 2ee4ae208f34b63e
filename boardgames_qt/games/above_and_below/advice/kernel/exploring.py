"""An encounter, from going down to coming home."""

from boardgames_qt.games.above_and_below.advice.kernel.box import (
    CAVES,
    FINDERS_FEE,
    ITEMS,
    LINES,
    NONE,
    OUTCOMES,
    PEOPLE,
    UNSETTLING,
    Approach,
    Box,
    Reward,
)
from boardgames_qt.games.above_and_below.advice.kernel.position import (
    CHOOSING,
    INJURY,
    MEET,
    ONWARD,
    PAYING,
    PICK,
    READ,
    SETTLE,
    TALLY,
    THROW,
    WORD,
    Position,
    join,
    leave,
    push,
)
from boardgames_qt.games.above_and_below.advice.kernel.resting import holders
from boardgames_qt.games.above_and_below.advice.kernel.village import change_reputation, gain, take_recruit
from boardgames_qt.native.primitives import clear

ITEM_BONUS = 2


def was_met(p: Position, encounter: int) -> bool:
    return p.met[encounter // WORD] >> encounter % WORD & 1 == 1


def descend(box: Box, p: Position) -> None:
    for at in range(p.party.count):
        if box.villagers[p.party.names[at]].quirk == UNSETTLING:
            change_reputation(box, p.villages[p.active], -1)
    if not p.unmet:
        p.unmet = box.openings
        clear(p.met)
    push(p, MEET, 0, 0)


def turn_to(box: Box, p: Position, encounter: int, has_cave: int) -> None:
    p.met[encounter // WORD] |= 1 << encounter % WORD
    p.page.encounter = encounter
    for line in range(LINES):
        p.page.sealed[line] = box.sealed[encounter * LINES + line]
    push(p, SETTLE, has_cave, 0)
    push(p, TALLY, 0, 0)
    push(p, CHOOSING, 0, 0)


def bonus(box: Box, p: Position, choice: Approach) -> int:
    if choice.tool:
        return holders(box, p.party, choice.tool)
    return ITEM_BONUS if choice.item != NONE and p.villages[p.active].owned[choice.item] > 0 else 0


def choose(box: Box, p: Position, number: int) -> None:
    choice = box.encounters[p.page.encounter].choices[number - 1]
    p.page.choice, p.page.bonus = number, bonus(box, p, choice)
    if choice.needs[0]:
        push(p, THROW, 0, p.party.count)
    push(p, PAYING, 0, choice.fee)


def total(box: Box, p: Position) -> int:
    lanterns = p.page.bonus + p.page.exerted.count
    for at in range(p.party.count):
        lanterns += box.villagers[p.party.names[at]].lanterns[p.page.dice[at]]
    return lanterns


def tiers_reached(choice: Approach, lanterns: int) -> int:
    count = 0
    for tier in range(choice.tiers):
        count += int(choice.needs[tier] <= lanterns)
    return count


def shortfall(box: Box, p: Position) -> int:
    """The lanterns that the next threshold still needs, or 0 if there is none."""
    choice, lanterns = box.encounters[p.page.encounter].choices[p.page.choice - 1], total(box, p)
    reached = tiers_reached(choice, lanterns)
    return choice.needs[reached] - lanterns if reached < choice.tiers else 0


def reroll_gain(box: Box, p: Position, at: int) -> int:
    """The most that a reroll could add to this die, or 0 if it may not have one."""
    name = p.party.names[at]
    if not p.page.rerolls or p.page.exerted.count or (box.rerolls_stand and p.page.rerolled >> name & 1):
        return 0
    return box.villagers[name].lanterns[6] - box.villagers[name].lanterns[p.page.dice[at]]


def tally_waits(box: Box, p: Position) -> bool:
    short, gains = shortfall(box, p), 0
    for at in range(p.party.count):
        gains += reroll_gain(box, p, at)
    return short > 0 and (gains > 0 or short <= p.party.count - p.page.exerted.count)


def injure(p: Position, name: int) -> None:
    leave(p.party, name)
    join(p.villages[p.active].injured, name)


def settle(box: Box, p: Position, has_cave: int) -> None:
    page = p.page
    choice, rerolls = box.encounters[page.encounter].choices[page.choice - 1], page.rerolls
    reached = tiers_reached(choice, total(box, p))
    found = page.sealed[(page.choice - 1) * OUTCOMES + reached]
    reward = box.rewards[found]
    for at in range(page.exerted.count):
        injure(p, page.exerted.names[at])
    clear(page)
    page.rerolls = rerolls
    picks = reward.injury > 0 and p.party.count > 1 and box.picks_the_injured > 0
    if reward.injury and p.party.count and not picks:
        injure(p, p.party.names[p.party.count - 1])
    leads_on = p.party.count > 0 and reward.then != NONE and not was_met(p, reward.then)
    cave = int(reached > 0 and not has_cave and (choice.needs[0] > 0 or not leads_on))
    _collect(box, p, reward, cave)
    push(p, ONWARD, has_cave + cave, reward.then if leads_on else NONE)
    push(p, READ, 0, 0)
    if reward.picks:
        push(p, PICK, 0, found)
    if picks:
        push(p, INJURY, 0, 0)


def _collect(box: Box, p: Position, reward: Reward, cave: int) -> None:
    village, caves = p.villages[p.active], min(p.caves, cave + reward.caves)
    village.coins = max(0, village.coins + reward.coins + cave * village.powers[FINDERS_FEE])
    for item in range(ITEMS):
        gain(village, item, reward.items[item])
    change_reputation(box, village, reward.reputation)
    p.caves -= caves
    village.owned[CAVES] += caves
    if reward.recruit:
        for at in range(box.places):
            if p.recruits[at]:
                join(village.exhausted, p.recruits[at] - 1)
                take_recruit(box, p, p.recruits[at] - 1)
                break
    elif reward.villager != NONE and p.specials >> reward.villager & 1:
        p.specials -= 1 << reward.villager
        village.owned[PEOPLE] += 1
        join(village.exhausted, reward.villager)


def go_on(box: Box, p: Position, sequel: int, has_cave: int) -> None:
    if sequel != NONE:
        turn_to(box, p, sequel, has_cave)
        return
    for at in range(p.party.count):
        join(p.villages[p.active].exhausted, p.party.names[at])
    clear(p.party)
    clear(p.page)
