"""Buildings by what is printed on them, since the cards have no names. Those that read alike are alike to the aid."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below.aid import captions
from boardgames_qt.games.above_and_below.pack import HOUSE, KEY, OUTPOST, STAR, Building, VillagePack


def rows(pack: VillagePack) -> dict[Message, dict[Message, Building]]:
    """By `heading`, then by `symbols`, the simplest first."""
    found: dict[Message, dict[Message, Building]] = {}
    for kind in (HOUSE, OUTPOST, KEY, STAR):
        for card in pack.decks[kind] if kind == STAR else sorted(pack.decks[kind], key=_order):
            found.setdefault(heading(pack, card), {}).setdefault(symbols(pack, card), card)
    return found


def heading(pack: VillagePack, card: Building) -> Message:
    if _goes_by_cost(pack, card):
        return msg("Star house, by its cost")
    kind = captions.KINDS[pack.kind[card.id]]
    return msg("{kind} with income +{more}", kind=kind, more=card.income) if card.income else kind


def symbols(pack: VillagePack, card: Building) -> Message:
    if _goes_by_cost(pack, card):
        return msg("{name}", name=card.cost)
    parts = (
        (card.rerolls, msg("%n reroll(s)", n=card.rerolls)),
        (card.income_per, msg("income by goods")),
        (card.reputation, msg("Rep. +{more}", more=card.reputation)),
        (card.points, msg("%n pt(s)", n=card.points)),
        (card.each, msg("%n pt(s)/{things}", n=card.each, things=captions.things(card.per))),
    )
    return msg("{name}", name=tuple(text for has, text in parts if has) or msg("%n pt(s)", n=0))


def title(pack: VillagePack, card: Building) -> Message:
    """For a list of what a village has."""
    if _goes_by_cost(pack, card):
        return msg("{kind} ({faces})", kind=captions.KINDS[STAR], faces=msg("%n coin(s)", n=card.cost))
    return msg("{kind} ({faces})", kind=heading(pack, card), faces=symbols(pack, card))


def _goes_by_cost(pack: VillagePack, card: Building) -> bool:
    return pack.kind[card.id] == STAR and sum(each.cost == card.cost for each in pack.decks[STAR]) == 1


def _order(card: Building) -> tuple[int, ...]:
    return card.income, len(card.income_per), card.each, card.reputation, card.rerolls, card.points
