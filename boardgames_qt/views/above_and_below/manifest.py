"""The game's parts that are drawn."""

from boardgames_qt.tabletop.parts import Parts
from boardgames_qt.views.above_and_below.aid import draw
from boardgames_qt.views.above_and_below.board import ValleyBoard
from boardgames_qt.views.above_and_below.ending import finale
from boardgames_qt.views.above_and_below.lessons import LESSONS
from boardgames_qt.views.above_and_below.pictures import PICTURES

PARTS = Parts(board=ValleyBoard, lessons=LESSONS, pictures=PICTURES, ending=finale, diagram=draw)
