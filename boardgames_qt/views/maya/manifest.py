"""The game's parts that are drawn."""

from boardgames_qt.tabletop.parts import Parts
from boardgames_qt.views.maya.board import MayaBoard
from boardgames_qt.views.maya.ending import finale
from boardgames_qt.views.maya.lessons import LESSONS
from boardgames_qt.views.maya.pictures import PICTURES

PARTS = Parts(board=MayaBoard, lessons=LESSONS, pictures=PICTURES, ending=finale)
