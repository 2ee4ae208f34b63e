"""What a turn achieves and what harm it does, in about points."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import DONE, Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.maya.advice.bot import normal
from boardgames_qt.games.maya.advice.city_reasons import city_merits, plays_again
from boardgames_qt.games.maya.cities import open_cities, payout
from boardgames_qt.games.maya.expanding import refill
from boardgames_qt.games.maya.hexes import Area, connected, spread
from boardgames_qt.games.maya.state import Maya

DRAWN_TILE, KEPT_CROP, SCORES_AGAIN, A_WIN = 0.9, 0.7, 1.5, 50
CRAMPED = 3
"""A group with no more room than this is worth a word."""


def merits(view: Maya, seat: int, line: Sequence[Move]) -> list[Merit]:
    before = view.guess(Random(0))  # it fills the others' racks, of which only the sizes are read
    after = turn_finished(before, seat, line)
    found = [
        *_planting(after, seat),
        *city_merits(before, after, seat),
        *_crowding(before, after, seat),
        *_tiles(before, after, seat),
        *_ending(before, after, seat),
    ]
    if all(merit.size <= 0 for merit in found):
        found.append(Merit("spent", 0.1, msg("It gives up one tile, and plants nothing for the others to build on.")))
    return found


def turn_finished(before: Maya, seat: int, line: Sequence[Move]) -> Maya:
    """Part of a line gets no more than the tile that it needs. Which tiles are drawn is never read."""
    s = before.after(*line)
    while s.turns == before.turns and s.outcome is None:
        moves = s.moves()
        s.apply(moves[0] if s.actor != seat else DONE if DONE in moves else normal(s, seat, moves, Random(0)))
    return s


def _groups(s: Maya, tiles: Area) -> list[Area]:
    """Heaviest first."""
    groups = []
    while tiles:
        groups.append(connected(tiles & -tiles, tiles))
        tiles &= ~groups[-1]
    return sorted(groups, key=s.symbols, reverse=True)


def _room(s: Maya, group: Area) -> int:
    return (spread(group) & s.free).bit_count()


def _promise(s: Maya, group: Area) -> float:
    room = _room(s, group)
    return SCORES_AGAIN * s.symbols(group) * room / (room + 2)


def _may_plant(s: Maya, seat: int, crop: str, viewer: int) -> bool:
    """As far as the viewer can tell."""
    tiles = (*s.racks[seat], *s.stacks[seat].unseen(), *(s.spent[seat] if seat != viewer else ()))
    return plays_again(s, seat) and any(s.pack.tile[tile].crop == crop for tile in tiles)


def _planting(after: Maya, seat: int) -> Iterator[Merit]:
    chain = after.latest[seat] & after.owned[seat]
    if not chain:
        return
    crop = next(crop for crop, tiles in after.crops.items() if tiles & chain)
    group = connected(chain, after.owned[seat] & after.crops[crop])
    points, joined = after.symbols(group), len(_groups(after, group & ~chain))
    if joined > 1:
        says = msg("It joins up your groups of {crop}, for %n point(s).", crop=crop, n=points)
    elif joined:
        says = msg("It scores your group of {crop} again, for %n point(s).", crop=crop, n=points)
    else:
        says = msg("It starts a group of {crop}, for %n point(s).", crop=crop, n=points)
    yield Merit("planting", points, says)
    if (room := _room(after, group)) and _may_plant(after, seat, crop, seat):
        says = msg("It leaves your {crop} %n empty space(s) to grow into.", crop=crop, n=room)
        yield Merit("room", _promise(after, group) / 3, says)


def _crowding(before: Maya, after: Maya, seat: int) -> Iterator[Merit]:
    """Of each seat's groups of each crop, the heaviest that loses room."""
    covered = before.free & ~after.free
    for owner, owned in enumerate(before.owned):
        for crop, tiles in before.crops.items():
            grown = spread(after.latest[seat] & after.owned[owner] & after.crops[crop])
            groups = [
                group for group in _groups(before, owned & tiles) if spread(group) & covered and not group & grown
            ]
            if not groups or not _may_plant(after, owner, crop, seat):
                continue
            group, topic = groups[0], ("crowding", owner, crop)
            loss, room = _promise(before, group) - _promise(after, group), _room(after, group)
            if owner == seat:
                yield Merit(topic, -loss, msg("It does not crowd your group of {crop}.", crop=crop))
            elif not room:
                says = msg(
                    "It shuts in {seat}'s {crop}, a group worth %n point(s).",
                    seat=owner,
                    crop=crop,
                    n=before.symbols(group),
                )
                yield Merit(topic, 1.5 * loss / (before.players - 1), says)
            elif room <= CRAMPED:
                says = msg("It leaves {seat}'s {crop} only %n space(s) to grow into.", seat=owner, crop=crop, n=room)
                yield Merit(topic, loss / (before.players - 1), says)


def _tiles(before: Maya, after: Maya, seat: int) -> Iterator[Merit]:
    if not plays_again(after, seat):
        return
    pack, expanded = before.pack, len(after.spent[seat]) > len(before.spent[seat])
    drawn = refill(before) if expanded else 0
    if drawn and len(before.racks[seat]) <= 1:
        yield Merit("draw", (DRAWN_TILE + 0.4) * drawn, msg("It refills your rack with %n tile(s).", n=drawn))
    elif drawn:
        yield Merit("draw", DRAWN_TILE * drawn, msg("It draws %n tile(s) for later plantings.", n=drawn))
    kept = Counter(after.racks[seat][: len(after.racks[seat]) - drawn])
    for tile, held in Counter(before.racks[seat]).items():
        (crop, symbols), name = pack.tile[tile], pack.tile_name(tile)
        growing = [group for group in _groups(before, before.owned[seat] & before.crops[crop]) if _room(before, group)]
        weight = before.symbols(growing[0]) if growing else 0
        for used in range(held - kept[tile]):
            wasted = weight > 1 and (expanded or used > 0)
            if wasted:
                says = msg("It keeps {tile}, to score your group of %n again later.", tile=name, n=weight)
            else:
                says = msg("It keeps {tile} for a later turn.", tile=name)
            yield Merit(("tile", tile, used), -KEPT_CROP * symbols - 0.3 * weight * wasted, says)


def _ending(before: Maya, after: Maya, seat: int) -> Iterator[Merit]:
    if after.outcome is None and after.last_round == before.last_round:
        return
    scores = [after.score(each) for each in range(after.players)]
    for city in () if after.outcome else open_cities(after).values():
        awards = payout(after, city, after.pack.rulings.open_city_percent)
        scores = [score + award for score, award in zip(scores, awards, strict=True)]
    margin = scores.pop(seat) - max(scores)
    if margin < 0:
        yield Merit("end", -A_WIN if after.outcome else -8, msg("It does not bring on the end while you are behind."))
    elif after.outcome and margin:
        yield Merit("end", A_WIN + margin, msg("It ends the game, and you win by %n point(s).", n=margin))
    elif after.outcome:
        yield Merit("end", A_WIN / 2, msg("It ends the game with a shared win."))
    elif margin:
        says = msg("It makes this the last round while you are %n point(s) ahead.", n=margin)
        yield Merit("end", min(margin, 10), says)
