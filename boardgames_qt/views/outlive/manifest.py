"""The game's parts that are drawn."""

from boardgames_qt.tabletop.parts import Parts
from boardgames_qt.views.outlive.board import OutliveBoard
from boardgames_qt.views.outlive.ending import finale
from boardgames_qt.views.outlive.lessons import LESSONS
from boardgames_qt.views.outlive.pictures import PICTURES

PARTS = Parts(board=OutliveBoard, lessons=LESSONS, pictures=PICTURES, ending=finale)
