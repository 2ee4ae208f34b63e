"""A turn: plant or expand, score the cities that are enclosed, and see whether the game ends."""

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Automatic, Choice
from boardgames_qt.games.maya.cities import score_enclosed, score_open
from boardgames_qt.games.maya.expanding import expansion_spaces, site_beside, spending
from boardgames_qt.games.maya.notation import EXPAND, PLANT, REST
from boardgames_qt.games.maya.planting import PlantFirst, planting_spaces
from boardgames_qt.games.maya.scoring import final_result
from boardgames_qt.games.maya.state import Maya


class Turn(Automatic[Maya], frozen=True):
    seat: int

    def run(self, s: Maya) -> None:
        s.turns += 1
        s.active = self.seat
        s.latest[self.seat] = 0
        s.tell("Turn {number} · {seat}", "dot", Kind.PHASE, tone=Tone.HEADING, number=s.turns, seat=self.seat)
        s.push(Act(), EndTurn())


class Act(Choice[Maya], frozen=True):
    """The action and its space. The tile follows as a move of its own, which keeps the list of moves short."""

    topic = "turn"
    secret = True

    def moves(self, s: Maya) -> list[Move]:
        named = s.pack.named
        plantings = PLANT.each(named(planting_spaces(s))) if s.racks[s.active] else []
        return plantings + (EXPAND.each(named(expansion_spaces(s))) or [REST])

    def play(self, s: Maya, move: Move) -> None:
        s.push(PlantFirst(move.place) if move.verb == "plant" else spending(s, "" if move == REST else move.place))

    def prompt(self, s: Maya) -> Message:
        room = expansion_spaces(s)
        if not s.racks[s.active]:
            if room:
                return msg("Your rack is empty. Choose where to expand with your stack's top tile.")
            return msg("Your rack is empty and there is no room to expand. Give up a tile to draw.")
        if not room:
            return msg("There is no room to expand. Plant a tile, or give one up to draw.")
        if site_beside(s, room & -room) not in s.cities:
            return msg("Choose where to plant. No city has room, so expanding founds a new temple.")
        return msg("Plant a tile, or expand a city and draw.")

    def describe(self, s: Maya, move: Move) -> Message:
        if move == REST:
            return msg("Put a tile out of the game and draw")
        if move.verb == "plant":
            return msg("Plant on {space}", space=move.place.upper())
        return msg(
            "Expand {site} onto {space}", site=site_beside(s, s.pack.space[move.place]), space=move.place.upper()
        )


class EndTurn(Automatic[Maya], frozen=True):
    def run(self, s: Maya) -> None:
        score_enclosed(s)
        following = (s.active + 1) % s.players
        plays_on = s.pack.rulings.finish_round and following != s.first
        if not s.last_round and not s.tiles_left(s.active):
            s.last_round = True
            if plays_on:
                s.tell(
                    "{seat} is out of tiles: last round",
                    "hourglass",
                    Kind.NOTE,
                    tone=Tone.ALERT,
                    beat=True,
                    seat=s.active,
                )
            else:
                s.tell(
                    "{seat} is out of tiles: the game ends",
                    "hourglass",
                    Kind.NOTE,
                    tone=Tone.ALERT,
                    beat=True,
                    seat=s.active,
                )
        if plays_on or not s.last_round:
            s.push(Turn(following))
            return
        s.tell("End of the game", "dot", Kind.PHASE, tone=Tone.HEADING)
        score_open(s)
        s.finish(final_result(s.planting_points, s.city_points, s.open_city_points, s.head_start))
