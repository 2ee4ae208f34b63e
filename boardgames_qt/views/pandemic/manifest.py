"""The game's parts that are drawn."""

from boardgames_qt.tabletop.parts import Parts
from boardgames_qt.views.pandemic.aid import draw
from boardgames_qt.views.pandemic.board import PandemicBoard
from boardgames_qt.views.pandemic.ending import finale
from boardgames_qt.views.pandemic.follow import FollowingBoard
from boardgames_qt.views.pandemic.lessons import LESSONS
from boardgames_qt.views.pandemic.pictures import PICTURES

PARTS = Parts(
    board=PandemicBoard, lessons=LESSONS, pictures=PICTURES, ending=finale, diagram=draw, following=FollowingBoard
)
