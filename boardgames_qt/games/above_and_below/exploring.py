"""An encounter: the page, the choice, the dice, exertion and the reward."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import DONE, PASS, Move
from boardgames_qt.core.piles import Pile, replaced, without
from boardgames_qt.core.steps import Automatic, Draw, Pause, Roll
from boardgames_qt.games.above_and_below import revisions
from boardgames_qt.games.above_and_below.advancement import place, placings
from boardgames_qt.games.above_and_below.book import FAILED, RECRUIT, Approach, Reward, wins_cave
from boardgames_qt.games.above_and_below.decisions import Decision, describe
from boardgames_qt.games.above_and_below.lanterns import SIDES, chance, lanterns, threshold_reached
from boardgames_qt.games.above_and_below.notation import CHOOSE, EXERT, INJURE, MEET, REROLL, ROLL, TAKE
from boardgames_qt.games.above_and_below.paying import Pay
from boardgames_qt.games.above_and_below.state import Page, Valley


def open_page(s: Valley) -> Page:
    assert s.page is not None
    return s.page


def prospects(s: Valley, page: Page, choice: Approach, needs: int) -> tuple[Fraction, Fraction]:
    """The party's chance of so many lanterns with this choice: unhurt, and if all exert."""
    faces, bonus = [s.pack.villager[name].faces for name in page.party], s.bonus(page, choice)
    odds = partial(chance, faces, needs, bonus=bonus, rerolls=page.rerolls, stand=revisions.rerolls_stand(s))
    return odds(), odds(exertions=len(faces))


def stands(s: Valley, page: Page, name: str) -> bool:
    """Whether this explorer's die has had its reroll."""
    return name in page.rerolled and revisions.rerolls_stand(s)


def descend(s: Valley) -> None:
    s.tell("{party} went exploring", "footprints", Kind.MOVE, at="cave", party=s.party)
    for name in s.party:
        if s.pack.villager[name].quirk == "unsettling":
            s.change_reputation(s.active, -1)
    if not s.unmet.layers:
        s.unmet, s.sequels_met = s.unmet.reshuffled(s.pack.openings), ()


def turn_to(s: Valley, encounter: str, rerolls: int, *, has_cave: bool) -> None:
    s.page, s.reading = Page(encounter, s.active, s.party, rerolls, round=s.round), True
    s.tell("Encounter: {title}", "book-open", Kind.DRAW, by=s.active, beat=True, title=encounter)
    s.push(Choose(), Tally(), Settle(has_cave))


class Meet(Draw[Valley], frozen=True):
    topic = "exploring"
    verb = MEET

    def pile(self, s: Valley) -> Pile:
        return s.unmet

    def drawn(self, s: Valley, card: str, rest: Pile) -> None:
        s.unmet = rest
        turn_to(s, card, s.amenities[s.active].rerolls, has_cave=False)


class Choose(Decision, frozen=True):
    topic = "exploring"
    deliberate = True  # there is a story to read, even if only one choice is affordable

    def moves(self, s: Valley) -> list[Move]:
        choices, funds = s.pack.encounter[open_page(s).encounter].choices, s.funds(s.active)
        return [CHOOSE[number] for number, choice in enumerate(choices, 1) if choice.fee <= funds]

    def play(self, s: Valley, move: Move) -> None:
        page = replace(open_page(s), choice=move.number)
        choice = s.approach(page)
        dice = len(page.party) if choice.tiers[0].needs else 0
        s.page = replace(page, bonus=s.bonus(page, choice), dice=(0,) * dice)
        s.tell("Chose “{choice}”", "waypoints", Kind.PLAY, choice=choice.id)
        s.push(Pay(choice.fee), *map(Throw, range(dice)))

    def prompt(self, s: Valley) -> Message:
        return msg("Read the page, and choose what your party does.")

    def describe(self, s: Valley, move: Move) -> Message:
        number = move.number
        choice = s.pack.encounter[open_page(s).encounter].choices[number - 1]
        if choice.tiers[0].needs:
            return msg(
                "{number}. {choice} (lanterns: {needs})", number=number, choice=choice.id, needs=choice.thresholds
            )
        return msg("{number}. {choice} (no roll)", number=number, choice=choice.id)


class Die(Roll[Valley], frozen=True):
    verb = ROLL

    def faces(self, s: Valley) -> Sequence[int]:
        return SIDES

    def number(self, s: Valley) -> int:
        return s.rolls


class Throw(Die, frozen=True):
    """One explorer's die."""

    topic = "exploring"
    place: int

    def play(self, s: Valley, move: Move) -> None:
        page, at, die = open_page(s), self.place, move.number
        s.rolls += 1
        s.page = replace(page, dice=replaced(page.dice, at, die))
        name = page.party[at]
        count = lanterns(s.pack.villager[name].faces, die)
        s.tell(
            "{name} rolled {die}: %n lantern(s)", "dices", Kind.ROLL, by=s.active, at=name, name=name, die=die, n=count
        )


class Tally(Decision, frozen=True):
    """Rerolls while a higher threshold is left, then exertion while it could reach one."""

    topic = "exploring"

    def waits(self, s: Valley) -> bool:
        return len(self.moves(s)) > 1

    def moves(self, s: Valley) -> list[Move]:
        page = open_page(s)
        total, moves = s.total(page), [DONE]
        goal = next((tier.needs for tier in s.approach(page).tiers if tier.needs > total), None)
        if goal is None:
            return moves
        if page.rerolls and not page.exerted:
            for name, die in zip(page.party, page.dice, strict=True):
                if die < s.pack.villager[name].faces[-1][0] and not stands(s, page, name):
                    moves.append(REROLL[name])
        fresh = [name for name in page.party if name not in page.exerted]
        return moves + EXERT.each(fresh if total + len(fresh) >= goal else ())

    def play(self, s: Valley, move: Move) -> None:
        page = open_page(s)
        if move.verb == "reroll":
            s.page = replace(page, rerolls=page.rerolls - 1, rerolled=(*page.rerolled, move.piece))
            s.push(Throw(page.party.index(move.piece)), self)
        elif move.verb == "exert":
            name = move.piece
            s.page = replace(page, exerted=(*page.exerted, name))
            s.tell("{name} exerted for 1 more lantern", "bandage", Kind.LOSS, at=name, tone=Tone.ALERT, name=name)
            s.push(self)

    def prompt(self, s: Valley) -> Message:
        verbs = {move.verb for move in self.moves(s)}
        if "exert" not in verbs:
            return msg("You may reroll a die.")
        if "reroll" in verbs:
            return msg("You may reroll a die, or exert a villager for 1 more lantern.")
        return msg("You may exert a villager for 1 more lantern. They come home injured.")

    def describe(self, s: Valley, move: Move) -> Message:
        if move.verb == "reroll":
            return msg("Reroll {name}'s die", name=move.piece)
        if move.verb == "exert":
            return msg("Exert {name}: 1 more lantern, and an injury", name=move.piece)
        page = open_page(s)
        reached = threshold_reached(s.approach(page).thresholds, s.total(page))
        return msg("Give up") if reached is None else msg("Settle for the reward at {needs}", needs=reached)


def announce(s: Valley, *, reveals: bool = True) -> int | None:
    """Settle the dice, and return the threshold reached. Those who exerted leave the party."""
    page, seat = open_page(s), s.active
    total = s.total(page)
    reached = threshold_reached(s.approach(page).thresholds, total)
    s.page = replace(page, reached=FAILED if reached is None else reached)
    if reached is None:
        s.tell(
            "Failed with %n lantern(s)", "triangle-alert", Kind.LOSS, by=seat, tone=Tone.ALERT, reveals=reveals, n=total
        )
    elif reached:
        s.tell("Succeeded with %n lantern(s)", "sparkles", Kind.FEAT, by=seat, tone=Tone.GOOD, reveals=reveals, n=total)
    else:
        s.tell("No roll was needed", "sparkles", Kind.REVEAL, by=seat, reveals=reveals)
    s.party = tuple(name for name in s.party if name not in page.exerted)
    s.injured[seat] += page.exerted
    return reached


class Settle(Automatic[Valley], frozen=True):
    has_cave: bool

    def run(self, s: Valley) -> None:
        page, reached = open_page(s), announce(s)
        line = s.pack.line_number[page.encounter, page.choice, FAILED if reached is None else reached]
        reward = s.rewards[line]
        s.earned += ((line, reward),)
        picks = hurt(s, reward)
        sequel = reward.then if s.party and reward.then not in s.sequels_met else None
        cave = wins_cave(reached, has_cave=self.has_cave, leads_on=bool(sequel))
        s.page = replace(open_page(s), reward=reward, cave=cave)
        collect(s, reward, cave=cave)
        s.push(*[Injury()] * picks, *[Pick()] * bool(reward.either), Read(), Onward(sequel, self.has_cave or cave))


def hurt(s: Valley, reward: Reward) -> bool:
    """Deal the story's injury, unless the player is to pick who takes it. Returns whether they are."""
    picks = reward.injury and len(s.party) > 1 and revisions.picks_the_injured(s)
    if reward.injury and s.party and not picks:
        _injure(s, s.party[-1])
    return picks


def _injure(s: Valley, name: str) -> None:
    s.party = without(s.party, name)
    s.injured[s.active] += (name,)
    s.page = replace(open_page(s), unlucky=name)
    s.tell("{name} was injured", "bandage", Kind.LOSS, by=s.active, at=name, tone=Tone.ALERT, name=name)


def collect(s: Valley, reward: Reward, *, cave: bool) -> None:
    seat = s.active
    coins = max(-s.coins[seat], reward.coins + cave * s.amenities[seat].powers.count("coin_when_exploring"))
    s.coins[seat] += coins
    if coins > 0:
        s.tell("Gained %n coin(s)", "coins", Kind.GAIN, by=seat, n=coins)
    elif coins < 0:
        s.tell("Lost %n coin(s)", "coins", Kind.LOSS, by=seat, n=-coins)
    if reward.items:
        s.gain(seat, *reward.items)
        counts = Counter(reward.items).items()
        items = tuple(item if count == 1 else msg("{item} ×{count}", item=item, count=count) for item, count in counts)
        s.tell("Gained {items}", "gem", Kind.GAIN, by=seat, items=items)
    s.change_reputation(seat, reward.reputation)
    if caves := min(s.cave_deck, cave + reward.caves):
        s.cave_deck -= caves
        s.caves[seat] += caves
        s.tell("Claimed %n cave(s)", "mountain", Kind.GAIN, by=seat, n=caves)
    name = next(filter(None, s.recruits), None) if reward.villager == RECRUIT else reward.villager
    if name in s.specials:
        s.specials = without(s.specials, name)
    elif name in s.recruits:
        s.take_recruit(name)
    else:
        return
    s.exhausted[seat] += (name,)
    s.tell("{name} joined the village", "users", Kind.GAIN, by=seat, at=name, tone=Tone.GOOD, name=name)


class Injury(Decision, frozen=True):
    """The story hurts one of those who have not exerted."""

    topic = "exploring"

    def moves(self, s: Valley) -> list[Move]:
        return INJURE.each(s.party)

    def play(self, s: Valley, move: Move) -> None:
        _injure(s, move.piece)

    def prompt(self, s: Valley) -> Message:
        return msg("Someone gets hurt. Choose the explorer who takes the injury.")

    def describe(self, s: Valley, move: Move) -> Message:
        return msg("{name} takes the injury", name=move.piece)


class Pick(Decision, frozen=True):
    topic = "exploring"

    def moves(self, s: Valley) -> list[Move]:
        reward = open_page(s).reward
        return TAKE.each(dict.fromkeys(reward.either if reward else ()))

    def play(self, s: Valley, move: Move) -> None:
        s.gain(s.active, move.kind)
        s.tell("Gained {items}", "gem", Kind.GAIN, items=(move.kind,))

    def prompt(self, s: Valley) -> Message:
        return msg("You may have only one of these.")

    def describe(self, s: Valley, move: Move) -> Message:
        return msg("Take {item}", item=move.kind)


class Read(Pause[Valley], frozen=True):
    """The book stays open at the ending, and what was found may go on the track."""

    topic = "exploring"

    def matters_to(self, s: Valley) -> Sequence[int]:
        return (s.active,)

    def moves(self, s: Valley) -> list[Move]:
        return [PASS, *placings(s)]

    def play(self, s: Valley, move: Move) -> None:
        if move != PASS:
            place(s, move.kind)
            s.push(self)

    def prompt(self, s: Valley) -> Message:
        return msg("Read how it ends.")

    def describe(self, s: Valley, move: Move) -> Message:
        return describe(s, move) or msg("Turn the page")


class Onward(Automatic[Valley], frozen=True):
    """Whoever is unhurt goes on to the sequel, or comes home."""

    sequel: str | None
    has_cave: bool

    def run(self, s: Valley) -> None:
        s.journal += (open_page(s),)
        if self.sequel:
            s.sequels_met += (self.sequel,)
            turn_to(s, self.sequel, open_page(s).rerolls, has_cave=self.has_cave)
        else:
            s.exhausted[s.active] += s.party
            s.party, s.reading = (), False
