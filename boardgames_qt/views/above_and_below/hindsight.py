"""A seat's best moment, and what it most left undone. Each candidate comes with the points that it stands for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below import scoring, sums
from boardgames_qt.games.above_and_below.book import FAILED
from boardgames_qt.games.above_and_below.building import erect
from boardgames_qt.games.above_and_below.pack import STAR
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.tabletop.endings import Happening

Story = Sequence[Happening[Valley]]
Weighed = Iterator[tuple[float, Message]]


def best_moment(s: Valley, story: Story, seat: int) -> Message | None:
    return _weightiest(_feats(s, story, seat))


def advice(s: Valley, story: Story, seat: int) -> Message:
    return _weightiest(_regrets(s, story, seat)) or msg("Take a seat at a table with more rivals, or stronger ones.")


def _weightiest(candidates: Weighed) -> Message | None:
    weight, message = max(candidates, key=lambda each: each[0], default=(0, None))
    return message if weight > 0 else None


def _feats(s: Valley, story: Story, seat: int) -> Weighed:
    placed = Counter[tuple[int, str]]()
    for before, _, after in story:
        for name in after.buildings[seat][len(before.buildings[seat]) :]:
            points = 1 + scoring.bonus(s, seat, name)
            yield (
                points,
                msg(
                    "Round {number}: built {card}, worth %n point(s) in the end.",
                    number=before.round,
                    card=name,
                    n=points,
                ),
            )
        for good, count in (Counter(dict(after.track[seat])) - Counter(dict(before.track[seat]))).items():
            placed[before.round, good] += count
    for (number, good), count in placed.items():
        points = count * s.slot_points(seat, good)
        yield (
            points,
            msg(
                "Round {number}: put {good} ×{count} on the track for %n point(s).",
                number=number,
                good=good,
                count=count,
                n=points,
            ),
        )
    for page in s.journal:
        if page.seat == seat and page.reached and page.reached != FAILED:
            yield (
                page.reached,
                msg(
                    "Round {number}: came through “{title}” with %n lantern(s).",
                    number=page.round,
                    title=page.title,
                    n=s.total(page),
                ),
            )


def _regrets(s: Valley, story: Story, seat: int) -> Weighed:
    yield from _unspent(s, seat)
    slots, counts = s.pack.tracks.slot_points, dict(s.track[seat])
    order = sums.best_order(counts, slots)
    if gain := sums.track_points([counts[good] for good in order], slots) - scoring.points(s, seat)[0]:
        most = max(counts, key=counts.__getitem__)
        words = msg(
            "Hold back plentiful goods such as {good} for a later slot. "
            "The same goods in the best order score %n more, though income comes later.",
            good=most,
            n=gain,
        )
        yield gain * 0.7, words
    crops = Counter[str]()
    for name in s.buildings[seat]:
        if good := s.pack.building[name].good:
            crops[good] += s.stock.get(name, 0)
    for good, count in (+crops).items():
        points = count * s.slot_points(seat, good)
        yield (
            points,
            msg(
                "Harvest before the end. You left {good} ×{count} on your buildings, worth %n point(s).",
                good=good,
                count=count,
                n=points,
            ),
        )
    if caves := s.empty_caves(seat):
        yield 1.5 * caves, msg("Build outposts in the caves that you find. %n cave(s) stayed empty.", n=caves)
    mornings = (after for before, _, after in story if after.round > before.round > 0)
    if idle := sum(len(each.exhausted[seat] + each.injured[seat]) for each in mornings):
        yield (
            0.6 * idle,
            msg("Build more beds, or keep cider and potions. A villager missed a whole round %n time(s).", n=idle),
        )
    pages = [page for page in s.journal if page.seat == seat]
    if failed := sum(page.reached == FAILED for page in pages):
        yield (
            2 * failed,
            msg(
                "Send more villagers down, or choose lower. Your parties failed in {failed} of %n encounter(s).",
                failed=failed,
                n=len(pages),
            ),
        )
    yield from _gaps(s, seat)


def _unspent(s: Valley, seat: int) -> Weighed:
    for name in filter(None, s.rows[STAR]):
        if s.pack.building[name].cost <= s.coins[seat]:
            built = s.copy()
            erect(built, seat, name)
            gain = sum(scoring.points(built, seat)) - sum(scoring.points(s, seat))
            yield (
                gain,
                msg(
                    "Keep a builder ready for the last round. "
                    "The {coins} coins that you had left would have paid for {card}, worth %n point(s).",
                    coins=s.coins[seat],
                    card=name,
                    n=gain,
                ),
            )


def _gaps(s: Valley, seat: int) -> Weighed:
    """Where the best rival did better. Not all of a gap could have been closed, so it weighs less."""
    scores = [scoring.points(s, each) for each in range(s.players)]
    rival = max((other for other in range(s.players) if other != seat), key=lambda other: sum(scores[other]))
    track, _, rank, space, bonuses = (theirs - own for theirs, own in zip(scores[rival], scores[seat], strict=True))
    yield (
        0.4 * track,
        msg("Gather more goods, and more kinds of them. {seat} scored %n more on the track.", seat=rival, n=track),
    )
    yield (
        0.4 * bonuses,
        msg(
            "Save up for a star house that suits your village. {seat} scored %n more in card bonuses.",
            seat=rival,
            n=bonuses,
        ),
    )
    yield (
        0.4 * (rank + space),
        msg("Make kinder choices in the caves. {seat} scored %n more for reputation.", seat=rival, n=rank + space),
    )
