"""Prices, the size of an aftershock, and tolls, for the saved sessions that have used them."""

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.tools import roll
from boardgames_qt.core.messages import msg
from boardgames_qt.games.aftershock.aftershocks import shock_size
from boardgames_qt.games.aftershock.market import price
from boardgames_qt.games.aftershock.notation import TOKENS, TREMORS
from boardgames_qt.games.aftershock.pack import AfterShockPack
from boardgames_qt.games.aftershock.routes import tolls

COST, DIE, ROUTE = "price.cost", "shock.die", "toll.route"
FACES = "supplies.die"
MOST = 99


def prices(p: Page[AfterShockPack]) -> None:
    cost = p.value(COST, 0, MOST, 1)
    p.buttons(*(Act(each, {COST: each}, lit=each == cost) for each in range(1, 11)))
    p.number(COST, msg("Cost printed on the card"), 0, MOST, 1)
    for token in TOKENS:
        due, face = price(cost, token), token.replace("-", "−")
        if due.bank:
            p.answer(
                msg(
                    "With {token}: ${price}M to the seller, ${tax}M to the bank",
                    token=face,
                    price=due.seller,
                    tax=due.bank,
                )
            )
        else:
            p.answer(msg("With {token}: ${price}M to the seller", token=face, price=due.seller))
    p.note(msg("Each discount works once a round, and gives no change. The +1 token never runs out."))


def shake(p: Page[AfterShockPack]) -> None:
    bonus = p.choice("shock.bonus", msg("Strength of the marker"), {each: f"+{each}" for each in range(len(TREMORS))})
    p.buttons(*(Act(each, {DIE: each}, lit=p.items(DIE) == [str(each)]) for each in range(1, 7)))
    die = p.number(DIE, msg("What the die shows"), 0, MOST)
    there = p.number("shock.meeples", msg("Meeples in the area, if there are fewer"), 0, 2 * MOST, die + bonus)
    if p.items(DIE):
        p.answer(msg("Choose %n meeple(s) to shock", n=shock_size(die, bonus, there)))
        p.line(msg("Choose your own if there are too few others. Owners then flee, starting on your left."))
    rolling = is_printed(p.pack, FACES) or p.check("roll_here", msg("Roll the die on this screen"))
    if rolling and (faces := p.figures(FACES, msg("What is on each face of your aftershock die?"))):
        roll(p, DIE, faces)
    if clearing := p.cleared("shock."):
        p.buttons(Act(msg("Clear for the next aftershock"), clearing))


def cross(p: Page[AfterShockPack]) -> None:
    traveller = p.seat("toll.seat", msg("Whose meeples are fleeing?"))
    meeples = p.number("toll.meeples", msg("Meeples going the same way"), 1, MOST)
    others = (Act(msg("{seat}", seat=seat), {f"{ROUTE}+": seat}) for seat in p.seats if seat != traveller)
    p.buttons(*others, label=msg("Tap the owner of each bridge that they cross. Their own are free."))
    owners = tuple(seat for seat in p.whole_numbers(ROUTE) if seat in p.seats)
    bill = tolls(owners, traveller, p.players, meeples)
    if any(bill):
        p.answer(msg("{seat} pays ${price}M", seat=traveller, price=sum(bill)))
        for owner, due in enumerate(bill):
            if due:
                p.heading(msg("${price}M to {seat}", price=due, seat=owner))
        p.note(msg("Bridges crossed: {seats}", seats=owners))
    else:
        p.answer(msg("No toll"))
    if clearing := p.cleared("toll."):
        p.buttons(Act(msg("Clear for the next route"), clearing, primary=True))
