"""An exploration. Rewards are known only to rise with their thresholds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.above_and_below import revisions
from boardgames_qt.games.above_and_below.actions import SMALLEST_PARTY
from boardgames_qt.games.above_and_below.advice import evaluation as worth
from boardgames_qt.games.above_and_below.exploring import open_page, prospects
from boardgames_qt.games.above_and_below.lanterns import SIDES, chance, lanterns, threshold_reached
from boardgames_qt.games.above_and_below.pack import HAMMER, QUILL
from boardgames_qt.games.above_and_below.state import Valley

USUAL_THRESHOLDS = range(3, 8)


def exploring(s: Valley, seat: int, joining: Sequence[str]) -> Iterator[Merit]:
    party, cave = [s.pack.villager[name] for name in (*s.party, *joining)], worth.cave_worth(s, seat)
    if worth.rounds_left(s) and not s.empty_caves(seat):
        yield Merit("cave", 0.8 * cave, msg("You have no empty cave, and a success wins one for an outpost."))
    if len(party) < SMALLEST_PARTY or any(s.pack.villager[name].quirk == "wilful" for name in joining):
        yield Merit("explore", 1 + cave, msg("A success wins a reward, and a cave for an outpost."))
        return
    faces, rerolls = [each.faces for each in party], s.amenities[seat].rerolls
    rough = {needs: float(chance(faces, needs, rerolls=min(1, rerolls))) for needs in USUAL_THRESHOLDS}
    likely = max((needs for needs, odds in rough.items() if odds >= 0.5), default=USUAL_THRESHOLDS[0])
    odds = chance(faces, likely, rerolls=rerolls, stand=revisions.rerolls_stand(s))
    says = msg("It may win a reward and a cave: {odds} to roll %n lantern(s).", odds=percent(odds), n=likely)
    if not worth.rounds_left(s):
        says = msg("It may win goods or reputation: {odds} to roll %n lantern(s).", odds=percent(odds), n=likely)
    yield Merit("explore", 1 + cave + sum(rough.values()), says)


def choosing(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    page = open_page(s)
    choices = s.pack.encounter[page.encounter].choices
    choice, stake = choices[moves[0].number - 1], 1.5 + worth.cave_worth(s, seat)
    if not choice.thresholds[0]:
        yield Merit("success", stake + 0.1, msg("It needs no roll, so it cannot fail."))
        return
    odds = {needs: prospects(s, page, choice, needs) for needs in choice.thresholds}
    plain, strained = odds[choice.thresholds[0]]
    says = msg("Its chance of success is {odds}.", odds=percent(plain))
    if plain != strained:
        says = msg(
            "Its chance of success is {odds}, or {better} if all exert.", odds=percent(plain), better=percent(strained)
        )
    yield Merit("success", 0.01 + stake * float(plain + strained) / 2, says)
    easiest = min(each.thresholds[0] for each in choices)
    richer = [
        (worth.reward_worth(needs) * float(sum(both)) / 3, needs) for needs, both in odds.items() if needs > easiest
    ]
    size, needs = max(richer, default=(0, 0))
    if size:
        yield Merit("richer", size, _aiming(needs, *odds[needs]))
    if bonus := s.bonus(page, choice):
        yield Merit("helped", 0.4 * bonus, msg("Your party starts this choice with %n lantern(s).", n=bonus))


def _aiming(needs: int, plain: Fraction, strained: Fraction) -> Message:
    if plain == 1:
        return msg("It aims at a richer reward, at {needs}, which you are sure to reach.", needs=needs)
    if not plain:
        return msg("It aims at a richer reward, at {needs}: {odds} if all exert.", needs=needs, odds=percent(strained))
    return msg(
        "It aims at a richer reward, at {needs}: {odds}, or {better} if all exert.",
        needs=needs,
        odds=percent(plain),
        better=percent(strained),
    )


def _next_threshold(s: Valley, total: int) -> int:
    return next((needs for needs in s.approach(open_page(s)).thresholds if needs > total), total)


def rerolling(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    page, name = open_page(s), moves[0].piece
    total, faces = s.total(page), s.pack.villager[name].faces
    goal, shown = _next_threshold(s, total), lanterns(faces, page.dice[page.party.index(name)])
    gain = sum(lanterns(faces, roll) for roll in SIDES) / len(SIDES) - shown
    says = msg("You are %n lantern(s) short of {needs}, and this die can do better.", n=goal - total, needs=goal)
    yield Merit("reroll", 2, says)
    says = msg("{name}'s die could gain up to %n lantern(s).", name=name, n=faces[-1][1] - shown)
    yield Merit("die", 0.4 * max(0.1, gain), says)


def exerting(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    page = open_page(s)
    total, thresholds = s.total(page), s.approach(page).thresholds
    now, goal = threshold_reached(thresholds, total), _next_threshold(s, total)
    goal = max(goal, threshold_reached(thresholds, total + len(moves)) or 0)
    if now is None:
        says = msg("%n more lantern(s) would turn a failure into a success.", n=goal - total)
        gain = worth.reward_worth(goal) + worth.cave_worth(s, seat)
    else:
        gain = worth.reward_worth(goal) - worth.reward_worth(now)
    if now is not None or goal != thresholds[0]:
        says = msg("%n more lantern(s) would earn the reward at {needs}.", n=goal - total, needs=goal)
    yield Merit("threshold", gain if total + len(moves) >= goal else 0.2, says)
    for spared in range(1, len(moves) + 1):
        says = msg("It saves %n villager(s) from injury.", n=spared)
        yield Merit(("injury", len(moves) - spared), -spared * worth.injury_cost(s, seat), says)
    yield from (_hurting(s, move.piece) for move in moves)


def settling(s: Valley) -> Merit:
    page = open_page(s)
    total = s.total(page)
    goal = _next_threshold(s, total)
    if goal - total <= len(page.party) - len(page.exerted):
        says = msg("Exerting to reach {needs} would cost %n (injury|injuries).", n=goal - total, needs=goal)
    else:
        says = msg("You are %n lantern(s) short of {needs}, too many for exertion.", n=goal - total, needs=goal)
    return Merit("settle", 0.1, says)


def _hurting(s: Valley, name: str) -> Merit:
    size = 0.2 * max(0.5, worth.usefulness(s, name)) if worth.rounds_left(s) else 0.005
    return Merit(("hurt", name), -size, _sparing(s, name))


def injuring(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    hurt = moves[0].piece
    best = max((each for each in s.party if each != hurt), key=lambda each: worth.usefulness(s, each))
    yield Merit(("spared", best), 0.004, _sparing(s, best))
    yield _hurting(s, hurt)


def _sparing(s: Valley, name: str) -> Message:
    reward, tool = open_page(s).reward, s.pack.villager[name].tool
    if reward and reward.then:
        return msg("It leaves {name} fit to go on with the story.", name=name)
    if not worth.rounds_left(s):
        return (
            msg("It spares {name}, in case the story goes on.", name=name)
            if not reward
            else msg("This is the last round, so an injury costs nothing.")
        )
    if tool == HAMMER:
        return msg("It spares {name}, who can build.", name=name)
    if tool == QUILL:
        return msg("It spares {name}, who can train.", name=name)
    return msg("It spares {name} for the next exploration.", name=name)
