"""Cities: founding their temples, enclosing them, and paying their majorities."""

from collections.abc import Sequence

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.games.maya.hexes import Area, spread
from boardgames_qt.games.maya.scoring import city_payout, city_value
from boardgames_qt.games.maya.state import Maya


def unfounded(s: Maya) -> Area:
    """The temple sites in play that have no temple yet."""
    return s.pack.site_spaces & s.pack.land[s.players] & ~s.built


def sites_touching(s: Maya, tiles: Area) -> list[str]:
    """The sites on which these tiles would found a temple."""
    touched = spread(tiles) & unfounded(s)
    return [site for site, space in s.pack.site.items() if space & touched] if touched else []


def found(s: Maya, site: str) -> None:
    space = s.cities[site] = s.pack.site[site]
    s.built |= space
    s.tell("Founded {site}", "pyramid", Kind.PLACE, by=s.active, at=s.pack.space_name[space], beat=True, site=site)


def open_cities(s: Maya) -> dict[str, Area]:
    return {site: city for site, city in s.cities.items() if site not in s.paid}


def gaps(s: Maya, city: Area) -> Area:
    """The empty spaces that keep a city open."""
    return spread(city) & s.free


def standings(s: Maya, city: Area) -> tuple[int, ...]:
    """Each seat's crops beside a city."""
    around = spread(city)
    return tuple([s.symbols(owned & around) for owned in s.owned])


def leader(s: Maya, city: Area) -> int | None:
    """The seat with more crops beside a city than any other."""
    return _ahead(standings(s, city))


def overtaken(s: Maya, city: Area, seat: int) -> int | None:
    """The rival who would lead a city but for this seat's latest tiles."""
    crops = list(standings(s, city))
    crops[seat] -= s.symbols(s.latest[seat] & s.owned[seat] & spread(city))
    return former if (former := _ahead(crops)) not in (seat, leader(s, city)) else None


def _ahead(crops: Sequence[int]) -> int | None:
    return crops.index(most) if crops.count(most := max(crops)) == 1 else None


def value(s: Maya, city: Area) -> tuple[int, int]:
    return city_value(city.bit_count() - 1, s.pack.awards.by_size, s.pack.awards.further)


def payout(s: Maya, city: Area, percent: int = 100) -> list[int]:
    """What each seat would get if the city were scored now."""
    return city_payout(standings(s, city), value(s, city), percent, s.pack.awards.ties)


def score_enclosed(s: Maya) -> None:
    for site, city in open_cities(s).items():
        if not gaps(s, city):
            s.counting = site, ()
            s.tell(
                "{site} is enclosed",
                "brick-wall",
                Kind.FEAT,
                by=s.active,
                at=s.pack.named(city),
                tone=Tone.GOOD,
                beat=True,
                site=site,
            )
            _pay(s, site, s.city_points, 100)


def score_open(s: Maya) -> None:
    percent = s.pack.rulings.open_city_percent
    for site, city in open_cities(s).items():
        if any(payout(s, city, percent)):
            s.counting = site, ()
            s.tell(
                "{site} is still open and pays {percent}%",
                "brick-wall",
                Kind.REVEAL,
                at=s.pack.named(city),
                tone=Tone.GOOD,
                beat=True,
                site=site,
                percent=percent,
            )
            _pay(s, site, s.open_city_points, percent)


def _pay(s: Maya, site: str, points: list[int], percent: int) -> None:
    """Seats are counted from the fewest crops up, so that the table shows the winner last."""
    city = s.cities[site]
    crops = standings(s, city)
    awards = payout(s, city, percent)
    ranked = sorted((seat for seat in range(s.players) if crops[seat]), key=crops.__getitem__)
    if not any(awards):
        s.tell("Nobody scores for {site}", "coins", Kind.NOTE, site=site)
        ranked = []
    for counted, seat in enumerate(ranked, 1):
        points[seat] += awards[seat]
        s.counting = site, tuple(ranked[:counted])
        s.tell(
            "{seat}: %n crop(s), scored {points}",
            "coins",
            Kind.SCORE if awards[seat] else Kind.NOTE,
            at=s.pack.named(spread(city) & s.owned[seat]),
            beat=True,
            seat=seat,
            n=crops[seat],
            points=awards[seat],
        )
    s.paid[site], s.counting = tuple(awards), None
