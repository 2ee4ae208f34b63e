"""A village's reputation and caves, from the list of what it has done.

A story is listed by its choice and its lanterns, so the button that lists it gives no reward away.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.games.above_and_below.book import Approach, Reward, wins_cave
from boardgames_qt.games.above_and_below.lanterns import threshold_reached
from boardgames_qt.games.above_and_below.pack import VillagePack

MOST = 99
MOVED, SET = "by:", "at:"
"""Before a figure: the cube moved so far, or was seen so far from the torch."""
_STEP = re.compile(f"({MOVED}|{SET})(-?[0-9]{{1,2}})")
_STORY = re.compile("([^:]+):([1-3]):([0-9]{1,2}):([01])")


class Deeds(NamedTuple):
    reputation: int
    """In spaces from the torch."""
    caves: int
    stories: int
    followed: bool
    """Whether `reputation` can be trusted. Buildings alone are not enough: the table may use the printed book."""


def story(encounter: str, choice: int, lanterns: int, *, has_cave: bool) -> str:
    return f"{encounter}:{choice}:{lanterns}:{int(has_cave)}"


def reward_of(choice: Approach, reached: int | None) -> Reward:
    return next((tier.gives for tier in choice.tiers if tier.needs == reached), choice.failure)


def replay(pack: VillagePack, listed: Iterable[str]) -> Deeds:
    """The cube stops at the ends of the track, once the owner has said where they are."""
    tracks, low, high = pack.tracks, -MOST, MOST
    if is_printed(pack, "tracks.reputation_points") and is_printed(pack, "tracks.torch"):
        low, high = -tracks.torch, len(tracks.reputation_points) - 1 - tracks.torch
    reputation, caves, stories, seen = 0, 0, 0, False
    for deed in listed:
        if step := _STEP.fullmatch(deed):
            seen |= step[1] == SET
            reputation = int(step[2]) + (0 if step[1] == SET else reputation)
        elif (told := _STORY.fullmatch(deed)) and told[1] in pack.encounter:
            for choice in pack.encounter[told[1]].choices[int(told[2]) - 1 : int(told[2])]:
                reached = threshold_reached(choice.thresholds, int(told[3]))
                reward = reward_of(choice, reached)
                reputation += reward.reputation
                caves += reward.caves + wins_cave(reached, has_cave=told[4] == "1", leads_on=bool(reward.then))
                stories += 1
        reputation = max(low, min(high, reputation))
    return Deeds(reputation, caves, stories, seen or bool(stories))
