"""The game's parts that are drawn."""

from boardgames_qt.tabletop.parts import Parts
from boardgames_qt.views.aftershock.board import AfterShockBoard
from boardgames_qt.views.aftershock.ending import finale
from boardgames_qt.views.aftershock.lessons import LESSONS
from boardgames_qt.views.aftershock.pictures import PICTURES

PARTS = Parts(board=AfterShockBoard, lessons=LESSONS, pictures=PICTURES, ending=finale)
