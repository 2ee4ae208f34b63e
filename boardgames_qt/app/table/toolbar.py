"""The strip above the table: the game's title, its progress, and the commonest commands."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolButton, QWidget

from boardgames_qt.app.widgets.style import label, named, row, tool_button

SPACING = 10
PROGRESS_LETTERS = 7
"""The room, in widths of an M, that the progress keeps before any button keeps its name."""


class _Elided(QLabel):
    """One line, which ends in an ellipsis where it has no room."""

    def paintEvent(self, event: QPaintEvent) -> None:
        words = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as p:
            p.drawText(self.rect(), self.alignment(), words)


class Toolbar(QWidget):
    """Where there is no room for every button's name, some show just their icon."""

    def __init__(self, title: str, home: QAction | None, tools: Sequence[QAction]) -> None:
        super().__init__()
        self.setObjectName("top")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.progress = named(_Elided(textFormat=Qt.TextFormat.PlainText), "muted")
        self.progress.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._fixed: list[QWidget] = [*([tool_button(home, named=False)] if home else []), label(title, "title")]
        self._tools = [tool_button(action) for action in tools]
        layout = row(*self._fixed, self.progress, *self._tools, spacing=SPACING, margins=(SPACING, 4))
        layout.setStretchFactor(self.progress, 1)
        self.setLayout(layout)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        """Names go from the left, but that of the game's own tool, the least familiar, goes last."""
        tools = [tool for tool in (*self._tools[1:], *self._tools[:1]) if not tool.isHidden()]
        needed = sum(widget.sizeHint().width() + SPACING for widget in self._fixed) + 2 * SPACING
        needed += self.fontMetrics().horizontalAdvance("M" * PROGRESS_LETTERS)
        needed += sum(_bare_width(tool) + _name_width(tool) + SPACING for tool in tools)
        styles = Qt.ToolButtonStyle
        for tool in tools:
            crowded = needed > self.width()
            tool.setToolButtonStyle(styles.ToolButtonIconOnly if crowded else styles.ToolButtonTextBesideIcon)
            needed -= _name_width(tool) * crowded


def _name_width(tool: QToolButton) -> int:
    metrics = tool.fontMetrics()
    return metrics.size(Qt.TextFlag.TextShowMnemonic, tool.text()).width() + 2 * metrics.horizontalAdvance(" ") + 4


def _bare_width(tool: QToolButton) -> int:
    has_name = tool.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly
    return tool.sizeHint().width() - _name_width(tool) * has_name
