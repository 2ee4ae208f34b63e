"""Where the keyboard goes next on a page."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QAbstractButton, QWidget

from boardgames_qt.app.aid.fields import Blank
from boardgames_qt.app.aid.inputs import PickerView
from boardgames_qt.app.aid.page_view import PageView


@contextmanager
def moving_on(page: PageView) -> Iterator[None]:
    """Around the refill that follows Enter, which goes down the fields and questions and ends on the green button.

    It never stops on another button, where the space in the next thing typed would press it. From outside
    any field it goes on where the scores left off, so that none is typed over.
    """
    here, stops = page.window().focusWidget(), page.stops()
    passed = stops[: stops.index(here) + 1] if here in stops else []
    yield
    stops = page.stops()
    fields = [stop for stop in stops if isinstance(stop, Blank)]
    green = [stop for stop in stops if stop.objectName() == "primary"]
    if here in fields and (here.unsettled or isinstance(page.view_of(here), PickerView)):
        here.selectAll()
    elif here not in green:
        ahead = [field for field in fields if field not in passed]
        begun = [field for field in ahead if field.text()]
        if not passed and begun and not page.open_questions() and (score := page.next_score()):
            ahead = [score]
        choosing = [question for question in page.open_questions() if question.block.options]
        _go(page, (*ahead, *choosing, *green, here if here in fields else page)[0])


@contextmanager
def keeping_place(page: PageView) -> Iterator[None]:
    """Around any other refill. After a button's entry, typing goes on in a question that it raised, or the search.

    Someone who tabbed to the button keeps their place, unless it is green, has gone or now does something else.
    """
    here, asked = page.window().focusWidget(), page.open_questions()
    said = here.text() if isinstance(here, QAbstractButton) else ""
    within = page.view_of(here) is not None
    yield
    if isinstance(here, Blank) and here.isVisible():
        return
    changed = isinstance(here, QAbstractButton) and (here.text() != said or here.objectName() == "primary")
    if raised := [question for question in page.open_questions() if question not in asked]:
        _go(page, raised[0] if raised[0].block.options else raised[0].edit)
    elif here is page or (here and within and (changed or not here.isVisible())):
        (page.findChild(PickerView) or page).setFocus()


def _go(page: PageView, stop: QWidget) -> None:
    if isinstance(stop, Blank):
        stop.take_keyboard()
    else:
        stop.setFocus()
    if stop is not page:
        page.bring_into_view(stop)
