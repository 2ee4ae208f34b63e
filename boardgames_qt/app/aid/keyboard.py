"""Where the keyboard goes next on a page."""

from PySide6.QtWidgets import QWidget

from boardgames_qt.app.aid.fields import Blank
from boardgames_qt.app.aid.inputs import AskView, PickerView
from boardgames_qt.app.aid.page_view import PageView


class Route:
    """Enter goes from field to field, by way of each question as it is raised, and ends on the green button.

    It never stops on another button, where the space in the next thing typed would press it.
    """

    def __init__(self, page: PageView) -> None:
        self._page = page
        self._passed: set[QWidget] = set()
        self._visited: set[QWidget] = set()
        self._detour: QWidget | None = None

    def leave(self, here: QWidget | None) -> None:
        """Call this before the page is refilled, which may take `here` away."""
        stops = self._page.stops()
        if here is not self._detour:
            self._passed = set(stops[: stops.index(here)]) if here in stops else set()
        if isinstance(here, Blank):
            self._passed.add(here)
            self._visited.add(here)

    def go_on(self, here: QWidget | None) -> None:
        page = self._page
        fields = [stop for stop in page.stops() if isinstance(stop, Blank)]
        ahead = [field for field in fields if field not in self._passed]
        view = page.view_of(here)
        if here in fields and (isinstance(view, PickerView) or here.unsettled):
            here.selectAll()
        elif ahead and page.view_of(ahead[0]) is view:
            self._go(ahead[0])
        elif raised := [field for field in self._questions() if field not in self._visited]:
            self._detour = raised[0]
            self._go(raised[0])
        elif ahead or (fields and not isinstance(here, Blank)):
            self._go((ahead or fields)[0])
        elif green := [stop for stop in page.stops() if stop.objectName() == "primary"]:
            self._go(green[0])
        elif here not in fields:
            page.setFocus()

    def turn_to_question(self) -> None:
        """A question that a button has raised gets the keyboard."""
        if raised := [field for field in self._questions() if field not in self._visited]:
            self._visited.add(raised[0])
            self._go(raised[0])

    def type_astray(self, text: str) -> None:
        """What is typed outside any field is meant for the open question, or else the search."""
        picker = self._page.findChild(PickerView)
        for field in (self._questions() or ([picker.search] if picker else []))[:1]:
            self._go(field)
            field.insert(text)

    def _questions(self) -> list[Blank]:
        views = self._page.views.values()
        asked = {view.edit for view in views if isinstance(view, AskView) and not view.block.known}
        return [stop for stop in self._page.stops() if isinstance(stop, Blank) and stop in asked]

    def _go(self, stop: QWidget) -> None:
        if isinstance(stop, Blank):
            stop.take_keyboard()
        else:
            stop.setFocus()
        self._page.bring_into_view(stop)
