"""What a bot says when a person takes a city from it."""

from collections.abc import Sequence

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.talk import Mood, Reply, Talk, Talker, Wish, remark
from boardgames_qt.games.maya.cities import leader, overtaken, value
from boardgames_qt.games.maya.deeds import Deed, deed_of, details
from boardgames_qt.games.maya.state import Maya

WORTH_A_WORD = 8
"""The least that the city must pay for first place."""
MOST_REMARKS = 2
"""For each bot in a game. It keeps count with a wish for each city that it has spoken of."""


class Rivals(Talker[Maya]):
    def follow(self, view: Maya, seat: int, events: Sequence[Event], talk: Talk) -> Reply:
        person = next((event.seat for event in events if deed_of(event) is Deed.HARVESTED), None)
        spoken = [wish.words for wish in talk.wishes if wish.seat == seat]
        if person is None or person in talk.bots or view.outcome or len(spoken) >= MOST_REMARKS:
            return Reply()
        closed = {details(event)["site"] for event in events if deed_of(event) is Deed.ENCLOSED}
        for site, city in view.cities.items():
            taken = leader(view, city) == person and overtaken(view, city, person) == seat
            if taken and value(view, city)[0] >= WORTH_A_WORD and (site,) not in spoken:
                words, mood = _words(site, person, closed=site in closed, again=bool(spoken))
                said = remark(seat, words, mood, view.pack.named(city))
                return Reply((said,), (*talk.wishes, Wish(seat, person, "lost", (site,))))
        return Reply()


def _words(site: str, person: int, *, closed: bool, again: bool) -> tuple[Message, Mood]:
    if closed and again:
        return msg("{site} as well? You are too quick for me, {seat}.", site=site, seat=person), Mood.SORRY
    if closed:
        return msg("I was counting on {site}! Well played, {seat}.", site=site, seat=person), Mood.SORRY
    if again:
        return msg("Now {site} too? Leave me something, {seat}.", site=site, seat=person), Mood.CROSS
    return msg("I had my eye on {site}, {seat}. It is not over yet.", site=site, seat=person), Mood.CROSS
