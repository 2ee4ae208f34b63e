"""What the destinations and badges do, in words."""

from collections.abc import Iterator

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.space_park.pack import Badge, BadgeType, Destination
from boardgames_qt.games.space_park.tokens import NOTHING, in_words

TYPE_NAMES: dict[BadgeType, Message] = {
    "cosmic": msg("Cosmic"),
    "lunar": msg("Lunar"),
    "celestial": msg("Celestial"),
    "forbidden": msg("Forbidden"),
}
SCOUTS_RULE = msg(
    "A Forbidden badge, or the same type twice running, advances every rocket. Any other badge moves Scout."
)


def ability(badge: Badge) -> Message:
    if badge.discount:
        off = in_words(badge.discount.off.tokens)
        return msg("{type} badges cost {goods} less", type=TYPE_NAMES[badge.discount.type], goods=off)
    if badge.per_type:
        return msg("+1 XP for each {type} badge", type=TYPE_NAMES[badge.per_type])
    if badge.gain.tokens != NOTHING:
        return msg("Gain {goods} now", goods=in_words(badge.gain.tokens))
    return msg("No ability")


def summary(badge: Badge) -> Message:
    cost = in_words(badge.cost.tokens)
    return msg("{type} badge · {points} XP · costs {cost}", type=TYPE_NAMES[badge.type], points=badge.points, cost=cost)


def action_in_words(place: Destination, *, solo: bool) -> Message:
    if place.action == "fuse":
        return msg("Pay {cost} for {points} XP", cost=in_words(place.cost.tokens), points=place.points)
    if place.action == "draw":
        return msg("Take a badge")
    if place.action == "complete":
        return msg("Complete a badge")
    if place.action == "control" and not solo:
        return msg("Control Scout, gain {goods}", goods=in_words(place.gain.tokens))
    return msg("Gain {goods}", goods=in_words(place.gain.tokens))


def explanation(place: Destination, *, solo: bool) -> Iterator[Message]:
    action = place.action
    if action == "draw":
        yield msg("Draw a badge, then keep it or swap it for a face-up one.")
        if solo:
            yield msg("Playing alone, you may take a face-up badge without drawing.")
    elif action == "complete":
        yield msg("Pay the crystals for one badge in your hand. You can only visit if you can pay.")
    elif action == "control" and not solo:
        yield msg(
            "Take the Controller, send Scout to another destination, and gain {goods}.",
            goods=in_words(place.gain.tokens),
        )
