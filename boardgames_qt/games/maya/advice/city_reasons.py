"""What a turn does to each city, for `reasons.py`."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.piles import replaced
from boardgames_qt.core.rankings import lead
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.maya.advice.evaluation import outlook
from boardgames_qt.games.maya.cities import gaps, open_cities, standings, value
from boardgames_qt.games.maya.scoring import city_payout, city_value
from boardgames_qt.games.maya.state import Maya

FEW_GAPS = 2
"""So many can well be filled in one turn."""


class _City(NamedTuple):
    crops: tuple[int, ...]
    size: int
    gaps: int


def plays_again(s: Maya, seat: int) -> bool:
    """Between turns: whether the game's end, if it has been brought on, leaves the seat a turn."""
    return s.outcome is None and (not s.last_round or (seat - s.first) % s.players >= (s.active - s.first) % s.players)


def city_merits(before: Maya, after: Maya, seat: int) -> Iterator[Merit]:
    for site in after.cities:
        if site not in before.paid:
            yield from _Change(before, after, seat, site).merits()


def _city(s: Maya, site: str) -> _City:
    area = s.cities.get(site, s.pack.site[site])
    return _City(standings(s, area), area.bit_count() - 1, gaps(s, area).bit_count())


class _Change:
    def __init__(self, before: Maya, after: Maya, seat: int, site: str) -> None:
        self.after, self.seat, self.site, self.founded = after, seat, site, site not in open_cities(before)
        self.old, self.new = _city(before, site), _city(after, site)
        rivals = after.from_seat(seat)[1:]
        self.next, self.rival = rivals[0], max(rivals, key=self.new.crops.__getitem__)
        self.mine, self.theirs = self.new.crops[seat], self.new.crops[self.rival]
        self.first, self.second = value(after, after.cities[site])

    def merits(self) -> Iterator[Merit]:
        old, new = self.old, self.new
        if not new.gaps:
            yield from self._enclosing()
        if new.size > old.size:
            yield from self._expanding()
        elif new.gaps and new != old:
            yield from self._gaining_crops(self._worth(new) - self._worth(old))
        yield from self._exposure()

    def _worth(self, city: _City) -> float:
        s, awards = self.after, self.after.pack.awards
        if s.outcome is None and city.gaps:
            return lead(outlook(s, *city), self.seat)
        percent = s.pack.rulings.open_city_percent if city.gaps else 100
        places = city_value(city.size, awards.by_size, awards.further)
        return lead(city_payout(city.crops, places, percent, awards.ties), self.seat)

    def _enclosing(self) -> Iterator[Merit]:
        site, paid = self.site, self.after.paid[self.site]
        rival = max(self.after.from_seat(self.seat)[1:], key=paid.__getitem__)
        mine, theirs, gain = paid[self.seat], paid[rival], self._worth(self.new) - self._worth(self.old)
        if mine > theirs:
            says = msg("It encloses {site} with you in first place, for %n point(s).", site=site, n=mine)
            yield Merit(("enclosing", site), max(0, gain) + (mine - theirs) / 2, says)
        elif mine and gain > 0:
            says = msg("It encloses {site} with a share for you, of %n point(s).", site=site, n=mine)
            yield Merit(("enclosing", site), gain, says)
        elif gain > 0:
            says = msg("It encloses {site} before it can grow in {seat}'s favour.", site=site, seat=rival)
            yield Merit(("enclosing", site), gain, says)
        else:
            says = msg(
                "It leaves {site} open, where enclosing would hand {seat} %n point(s).", site=site, seat=rival, n=theirs
            )
            yield Merit(("enclosing", site), gain if theirs else 0, says)

    def _expanding(self) -> Iterator[Merit]:
        """The change is taken apart, so that two expansions of one city differ in the right topic."""
        site, rival, old, new = self.site, self.rival, self.old, self.new
        gifted = old._replace(crops=replaced(new.crops, self.seat, old.crops[self.seat]))
        steps = (old, gifted, old._replace(crops=new.crops), new._replace(gaps=old.gaps), new)
        gift, crops, growth, reach = (self._worth(b) - self._worth(a) for a, b in pairwise(steps))
        if gifted != old:
            gainer = max(range(len(old.crops)), key=lambda seat: gifted.crops[seat] - old.crops[seat])
            says = msg("It brings no more of {seat}'s crops beside {site}.", seat=gainer, site=site)
            yield Merit(("gift", site, gainer), min(0, gift), says)
        if self.mine > old.crops[self.seat]:
            yield from self._gaining_crops(crops)
        if self.mine > self.theirs:
            says = msg("It raises {site}, where you lead, to %n point(s) for first place.", site=site, n=self.first)
            yield Merit(("growth", site), max(0, growth) + 1.5, says)
            if reach > 0 and 0 < new.gaps <= old.gaps:
                says = msg("It leaves only %n gap(s) at {site} while you lead there.", site=site, n=new.gaps)
                yield Merit(("gaps", site), reach, says)
            for gap in range(old.gaps, new.gaps):
                says = msg("It does not throw {site} so wide open while you lead there.", site=site)
                yield Merit(("widening", site, gap), min(-0.05, reach / (new.gaps - old.gaps)), says)
        else:
            says = msg("It does not add to {site}, where {seat} leads.", site=site, seat=rival)
            yield Merit(("growth", site), min(0, growth) if self.mine < self.theirs else 0, says)
            if self.mine < self.theirs and new.gaps > old.gaps and plays_again(self.after, self.seat):
                says = msg("It opens {site} up to %n gap(s), so that you can still catch up.", site=site, n=new.gaps)
                yield Merit(("gaps", site), max(0.05, reach), says)

    def _gaining_crops(self, gain: float) -> Iterator[Merit]:
        if gain > 0:
            yield Merit(("crops", self.site), gain, self._standing())

    def _standing(self) -> Message:
        site, mine, theirs, rival, old = self.site, self.mine, self.theirs, self.rival, self.old.crops
        if self.founded:
            return msg("It founds {site}, with %n crop(s) of yours beside it.", site=site, n=mine)
        if mine > theirs and old[self.seat] > max(replaced(old, self.seat, 0)):
            return msg(
                "It strengthens your lead at {site}, with {mine} crops to {theirs}.",
                site=site,
                mine=mine,
                theirs=theirs,
            )
        if mine > theirs:
            return msg("It takes the lead at {site}, with %n crop(s) to {theirs}.", site=site, n=mine, theirs=theirs)
        if mine == theirs:
            return msg("It draws level with {seat} at {site}.", seat=rival, site=site)
        place, was = (sum(other >= crops[self.seat] for other in crops) for crops in (self.new.crops, old))
        if self.second and place == 2 and (was > 2 or not old[self.seat]):
            return msg("It takes second place at {site}, which pays %n point(s).", site=site, n=self.second)
        return msg("It brings you within %n crop(s) of {seat} at {site}.", site=site, seat=rival, n=theirs - mine)

    def _exposure(self) -> Iterator[Merit]:
        site, topic, stake = self.site, ("exposure", self.site), 0.6 * (self.first - self.second)
        if self._exposed(self.new):
            says = msg("It does not leave {seat} the last gaps at {site} to win it with.", seat=self.next, site=site)
            yield Merit(topic, -stake / self.new.gaps, says)
        elif self._exposed(self.old) and self.new.gaps and self.mine > self.theirs:
            says = msg(
                "It guards {site}, which {seat} could have taken by filling its last gaps.", seat=self.next, site=site
            )
            yield Merit(topic, stake / self.old.gaps, says)

    def _exposed(self, city: _City) -> bool:
        """Whether the next seat, with a double among its tiles, could enclose the city and overtake this one."""
        mine, theirs = city.crops[self.seat], city.crops[self.next]
        fillable = 0 < city.gaps <= min(FEW_GAPS, len(self.after.racks[self.next]))
        overtakes = theirs <= mine == max(city.crops) <= theirs + city.gaps
        return city.size > 0 and fillable and overtakes and plays_again(self.after, self.next)
