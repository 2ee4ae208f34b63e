"""On a page that scrolls, the wheel scrolls the page and changes nothing that passes under the pointer.

`style.named` sees to it for every control. A filter on the whole application would run Python for each of its events.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QAbstractSpinBox, QComboBox, QSlider, QTabBar, QWidget

TURNED_BY_THE_WHEEL = QComboBox | QAbstractSpinBox | QSlider | QTabBar


def leave_wheel_to_page(widget: QWidget) -> None:
    if isinstance(widget, TURNED_BY_THE_WHEEL):
        widget.installEventFilter(_Guard(widget))
        if widget.focusPolicy() == Qt.FocusPolicy.WheelFocus:
            widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


class _Guard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel or not _on_a_page(watched):
            return False
        event.ignore()
        return True


def _on_a_page(control: QObject) -> bool:
    above = control.parent()
    return above is not None and (isinstance(above, QAbstractScrollArea) or _on_a_page(above))
