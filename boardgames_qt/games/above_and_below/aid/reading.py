"""Our encounter book at the real table. A page holds no reward until the party has earned it."""

from collections.abc import Callable
from itertools import pairwise

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.games.above_and_below import stories, sums
from boardgames_qt.games.above_and_below.aid.party import LARGEST_PARTY, MEMBERS, PARTY, Party, gather
from boardgames_qt.games.above_and_below.book import RECRUIT, Approach, Encounter, Reward, wins_cave
from boardgames_qt.games.above_and_below.lanterns import threshold_reached
from boardgames_qt.games.above_and_below.pack import HAMMER, QUILL, VillagePack

MET = "met"
PAGE = "page."
"""Every key that lasts for one page begins with this."""
OPEN, CHOICE, LANTERNS, HAS_CAVE = "page.encounter", "page.choice", "page.lanterns", "page.has_cave"


def read(p: Page[VillagePack]) -> None:
    encounter = p.pack.encounter.get(p.word(OPEN, p.pack.encounter, ""))
    if encounter is None:
        p.answer(msg("Ready to go down?"))
        p.buttons(_draw(p, {}))
        p.line(msg("Send your party onto a cave card as usual, then draw one of our stories instead of a paragraph."))
        p.line(msg("The explorer can read it too: each reward stays hidden until it is earned."))
        p.note(msg("Stories not yet told at this table: {count}", count=len(_unmet(p))))
        return
    p.heading(msg("{name}", name=encounter.id))
    _narrate(p, encounter, lambda story: story.scene)
    number = p.value(CHOICE, 0, len(encounter.choices))
    if not number:
        _choose(p, encounter)
        return
    choice = encounter.choices[number - 1]
    p.heading(msg("▸ {choice}", choice=choice.id))
    total = p.value(LANTERNS, 0, 99, -1) if choice.thresholds[0] else 0
    if total < 0:
        _ask_lanterns(p, choice)
        _illustrate(p, encounter)
        return
    reached = threshold_reached(choice.thresholds, total)
    _narrate(p, encounter, lambda story: story.ending(number, failed=reached is None))
    _illustrate(p, encounter)
    _settle(p, choice, reached)


def _unmet(p: Page[VillagePack]) -> list[str]:
    met = p.items(MET)
    return [name for name in p.pack.openings if name not in met]


def _turning(p: Page[VillagePack], name: str) -> Changes:
    return {**p.cleared(PAGE), OPEN: name, f"{MET}+": name}


def _draw(p: Page[VillagePack], clearing: Changes) -> Act:
    if not (unmet := _unmet(p)):
        return Act(msg("All are told: start the book again"), {**p.cleared(PAGE), **clearing, MET: None}, primary=True)
    rng, used = p.luck(MET)
    return Act(msg("Draw a story"), {**_turning(p, rng.choice(unmet)), **clearing, **used}, primary=True)


def _narrate(p: Page[VillagePack], encounter: Encounter, passage: Callable[[stories.Story], str]) -> None:
    p.prose({language: passage(stories.story(encounter, language)) for language in stories.LANGUAGES})


def _illustrate(p: Page[VillagePack], encounter: Encounter) -> None:
    p.new_column()
    p.diagram((encounter.id, encounter.setting))


def _choose(p: Page[VillagePack], encounter: Encounter) -> None:
    """The party is shown beside the choices, but is read before them for their odds."""
    start = len(p.blocks)
    _illustrate(p, encounter)
    if not p.items(MEMBERS):
        p.note(msg("If you want the odds of each choice, enter the party."))
    party = gather(p)
    helpers = dict.fromkeys(choice.helped_by for choice in encounter.choices if choice.helped_by and party)
    bonuses = {helper: _ask_bonus(p, helper) for helper in helpers}
    end = len(p.blocks)
    for number, choice in enumerate(encounter.choices, 1):
        p.buttons(Act(choice.id, {CHOICE: number}))
        _prospects(p, choice, party, bonuses.get(choice.helped_by or "", 0))
        _terms(p, choice)
    p.blocks[start:] = p.blocks[end:] + p.blocks[start:end]


def _ask_bonus(p: Page[VillagePack], helper: str) -> int:
    key = f"party.with.{helper}"
    if helper in (HAMMER, QUILL):
        label = msg("Hammers in the party") if helper == HAMMER else msg("Quills in the party")
        return p.number(key, label, 0, LARGEST_PARTY)
    return sums.ITEM_BONUS * p.check(key, msg("Your village owns {item}", item=helper))


def _prospects(p: Page[VillagePack], choice: Approach, party: Party | None, bonus: int) -> None:
    if not choice.thresholds[0]:
        p.line(msg("No roll is needed."))
    elif not party:
        p.line(msg("Lanterns needed: {needs}", needs=choice.thresholds))
    else:
        for needs in choice.thresholds:
            plain, strained = (percent(party.chance(needs, bonus, count)) for count in (0, len(party.faces)))
            if plain == strained:
                p.line(msg("%n lantern(s): {odds}", n=needs, odds=plain))
            else:
                p.line(msg("%n lantern(s): {odds}, or {better} if all exert", n=needs, odds=plain, better=strained))


def _terms(p: Page[VillagePack], choice: Approach) -> None:
    if choice.fee:
        p.warning(msg("Costs %n coin(s).", n=choice.fee))
    if choice.helped_by == HAMMER:
        p.note(msg("Each hammer in the party adds a lantern."))
    elif choice.helped_by == QUILL:
        p.note(msg("Each quill in the party adds a lantern."))
    elif choice.helped_by:
        p.note(msg("Owning {item} adds %n lantern(s).", item=choice.helped_by, n=sums.ITEM_BONUS))


def _ask_lanterns(p: Page[VillagePack], choice: Approach) -> None:
    _terms(p, choice)
    needs = choice.thresholds
    acts = [Act(msg("Fewer than {needs}", needs=needs[0]), {LANTERNS: 0})]
    for low, above in pairwise(needs):
        label = msg("{low} to {high}", low=low, high=above - 1) if above - low > 1 else low
        acts.append(Act(label, {LANTERNS: low}))
    acts.append(Act(msg("{needs} or more", needs=needs[-1]), {LANTERNS: needs[-1]}))
    p.buttons(*acts, label=msg("Roll, reroll and exert. How many lanterns in the end?"))
    p.buttons(Act(msg("Back to the choices"), {CHOICE: None}))


def _settle(p: Page[VillagePack], choice: Approach, reached: int | None) -> None:
    reward = next((tier.gives for tier in choice.tiers if tier.needs == reached), choice.failure)
    sequel = reward.then if reward.then not in p.items(MET) else None
    has_cave = bool(p.value(HAS_CAVE))
    cave = wins_cave(reached, has_cave=has_cave, leads_on=bool(sequel))
    p.answer(msg("Failure") if reached is None else msg("Success"))
    if not choice.thresholds[0]:
        _terms(p, choice)
    if gains := _gains(reward):
        p.heading(msg("{name}", name=gains))
    _remind(p, reward)
    if cave:
        p.line(msg("Keep the cave card."))
    elif not has_cave:
        p.line(msg("The cave card is not won yet.") if sequel else msg("Put the cave card under its deck."))
    closing = {**p.cleared(PAGE), **p.cleared(PARTY)}
    if sequel:
        p.note(msg("Whoever is not injured goes on, with the rerolls that are left."))
        onward = Act(msg("Turn the page"), {**_turning(p, sequel), HAS_CAVE: has_cave or cave}, primary=True)
        p.buttons(onward, Act(msg("All are injured: go home"), closing))
    else:
        p.buttons(_draw(p, p.cleared(PARTY)), Act(msg("Close the book"), closing))


def _gains(reward: Reward) -> tuple[Message | str, ...]:
    gains: list[Message | str] = [*reward.items]
    if reward.coins:
        gains.append(msg("Coins {change}", change=f"{reward.coins:+}"))
    if reward.reputation:
        gains.append(msg("Reputation {change}", change=f"{reward.reputation:+}"))
    return tuple(gains)


def _remind(p: Page[VillagePack], reward: Reward) -> None:
    if reward.either:
        p.heading(msg("Take one of these: {items}", items=reward.either))
    if reward.villager == RECRUIT:
        p.line(msg("The cheapest recruit on the board joins you for nothing, exhausted."))
    elif reward.villager:
        p.line(msg("{name} joins you, exhausted, if nobody has that tile yet.", name=reward.villager))
    if reward.caves:
        p.line(msg("Take %n extra cave card(s).", n=reward.caves))
    if reward.injury:
        p.warning(msg("Pick one explorer who did not exert to be injured."))
