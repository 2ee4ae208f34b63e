"""How to answer a decision with the mouse, where the rules' own question does not make it plain."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.aftershock.advice.deals import offer_in
from boardgames_qt.games.aftershock.aftershocks import Flee, Shake, Shock
from boardgames_qt.games.aftershock.building import BUILD_OR_MOVE, BUILD_WHERE, Build, Erect
from boardgames_qt.games.aftershock.market import Buy
from boardgames_qt.games.aftershock.pack import space_name
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.pledges import Speak
from boardgames_qt.views.aftershock.parts import Scene

BUILDING = {
    BUILD_WHERE: msg("Drag your bridge onto an empty bridge space beside the area you planned."),
    BUILD_OR_MOVE: msg("Drag your bridge to an empty bridge space beside its area, or move a standing one there."),
}


def prompt(table: Scene) -> Message | None:
    s = table.view
    match step := s.step:
        case Buy():
            return msg("Drag another player's card onto a purchase token to buy it, or pass.")
        case Plan():
            return msg("Drag every piece to an area, on your planning board or on the map.")
        case Build():
            return BUILDING.get(step.prompt(s))
        case Erect(by_choice=True):
            return msg("Click one of your bridges to dismantle it.")
        case Erect():
            return msg("You are %n piece(s) short. Click one of your bridges to dismantle it.", n=step.missing(s))
        case Shake():
            return msg("Click the aftershock to set off next.")
        case Shock():
            return msg("Click %n more meeple(s) in {area} to shock.", area=s.epicentre, n=step.left)
        case Flee(seat=seat):
            return msg("Drag your %n shocked meeple(s) to another area, or back to your supply.", n=s.shocked[seat])
        case Speak() if offer := offer_in(s, table.talk):
            return msg(
                "{seat} will mark {own} if {seat2} marks {space}.",
                seat=offer.bot,
                own=space_name(offer.bot_marks),
                seat2=offer.person,
                space=space_name(offer.person_marks),
            )
        case Speak() if table.talk.bots:
            return msg("Drag a pledge to an area, or press Talk to offer a deal. Neither is binding.")
        case Speak():
            return msg("Talk it over. Drag a pledge to an area you say you will mark; it binds nobody.")
    return None
