"""BG Stats files of our own making, in the shape of its full export."""

import json
from datetime import datetime, timedelta
from random import Random

STAMP = "2024-01-01 09:00:00"


def uuid(kind, number):
    return f"{kind:08X}-0000-4000-8000-{number:012X}"


def player(number, name, **more):
    return {"id": number, "uuid": uuid(1, number), "name": name, "isAnonymous": False, "modificationDate": STAMP} | more


def game(number, name, bgg_id=0, **more):
    ways = {"cooperative": False, "highestWins": True, "noPoints": False, "usesTeams": False, "copies": []}
    return {"id": number, "uuid": uuid(2, number), "name": name, "bggId": bgg_id, **ways} | more


def score(who, written="", *, won=False, **more):
    blank = {"rank": 0, "seatOrder": 0, "startPlayer": False, "newPlayer": False, "team": "0", "metaData": "{}"}
    return {"playerRefId": who, "score": written, "winner": won, **blank} | more


def play(number, of, *scores, **more):
    when = f"{datetime(2023, 1, 13, 19, 30) + timedelta(hours=number):%Y-%m-%d %H:%M:%S}"
    blank = {"durationMin": 0, "rounds": 0, "ignored": False, "usesTeams": False, "scoringSetting": 0, "rating": 0}
    dates = {"playDate": when, "entryDate": STAMP, "modificationDate": STAMP}
    lists = {"playerScores": list(scores), "expansionPlays": []}
    return {"uuid": uuid(3, number), "gameRefId": of, **dates, **blank, **lists} | more


def export(players, games, plays):
    places = [{"id": 4, "uuid": uuid(4, 4), "name": "Café Meeple", "modificationDate": STAMP}]
    return {"players": players, "locations": places, "games": games, "plays": plays, "userInfo": {"meRefId": 1}}


def awkward():
    """A play for each thing that an import could lose, an hour apart."""
    people = [player(1, "Ann", bggUsername="ann1"), player(2, "Ann"), player(3, "健太"), player(4, "=Ben")]
    people += [player(5, "Anonymous player", isAnonymous=True), *(player(n, f"Guest {n}") for n in range(6, 13))]
    games = [
        game(1, "Lantern Fair", 900001, later=[1.5]),
        game(2, "Pandemic (a reprint)", 30549, cooperative=True),
        game(3, "Low Tide", highestWins=False),
        game(4, "Lantern Fair: Rain", 900002, isExpansion=1),
        game(5, "Maya", 900003, bggYear=2003),
        game(6, "Outlive"),
    ]
    sheet = json.dumps({"scoreType": "total", "rounds": [{"rows": [{"label": "Kites", "scores": {"S1": "70"}}]}]})
    plays = [
        play(
            0,
            1,
            score(1, "70+74-4", won=True, metaData='{"scoreUuid":"S1"}', later=True),
            score(2, "13.5", role="Lamplighter"),
            score(3, None),
            score(4, "gave up"),
            comments='Close, "very" close;\r\n雨の夜',
            durationMin=95,
            locationRefId=4,
            board="Night side",
            scoresheet=sheet,
            scoringSetting=14,
            expansionPlays=[{"gameRefId": 4, "bggId": 0}],
        ),
        play(
            1,
            2,
            score(1, "3", won=True, role="Medic"),
            score(3, won=True, role="Virologist"),
            *(score(5, won=True, anonymousName=name) for name in ("", "", "Sam")),
            board="Heroic (6 epidemics)",
        ),
        play(2, 3, *(score(n, str(n), won=n == 1) for n in (1, 2, 3, 4, *range(6, 13)))),
        play(3, 1, score(1, "9", won=True), score(3, "2", team="1"), score(4, "9", won=True), usesTeams=True),
        play(4, 3, score(1, "0", won=True), score(3, "5"), ignored=True),
        play(5, 5, score(1, "1"), score(3, "1")),
        play(6, 6, score(1, "31", won=True)),
        play(7, 1),
    ]
    return export(people, games, plays)


def years_of_plays(count):
    rng = Random(1)
    people = [player(n, f"Player name {n}") for n in range(1, 201)]
    games = [game(n, f"Title {n}", 900_000 + n, designers="Some One, Another Person") for n in range(1, 400)]
    games.append(game(400, "Pandemic", 30549, cooperative=True))
    plays = [
        play(
            number,
            rng.randint(1, 400),
            *(score(who, f"{rng.randrange(50)}+7", won=who % 3 == 0) for who in rng.sample(range(1, 201), 4)),
            comments="A close game, settled on the last turn.",
            locationRefId=4,
        )
        for number in range(count)
    ]
    return export(people, games, plays)


def saved(folder, data, name="BGStatsExport.json"):
    (folder / name).write_text(json.dumps(data), "utf-8")
    return folder / name


def resolved(data):
    """Its plays by UUID, with each reference replaced by what it points at."""
    lists = {"gameRefId": "games", "playerRefId": "players", "locationRefId": "locations"}

    def whole(value, key=""):
        if key in lists:
            return next(each for each in data[lists[key]] if each["id"] == value) | {"id": 0}
        if isinstance(value, dict):
            return {key: whole(each, key) for key, each in value.items()}
        return list(map(whole, value)) if isinstance(value, list) else value

    return {each["uuid"]: whole(each) for each in data["plays"]}
