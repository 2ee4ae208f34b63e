"""The game's parts that are drawn."""

from boardgames_qt.tabletop.parts import Parts
from boardgames_qt.views.space_park.aid import draw
from boardgames_qt.views.space_park.board import SpaceParkBoard
from boardgames_qt.views.space_park.ending import finale
from boardgames_qt.views.space_park.lessons import LESSONS
from boardgames_qt.views.space_park.pictures import PICTURES

PARTS = Parts(board=SpaceParkBoard, lessons=LESSONS, pictures=PICTURES, ending=finale, diagram=draw)
