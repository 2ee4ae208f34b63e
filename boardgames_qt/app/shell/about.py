"""The About dialog: the version, and the licence of everything that we did not make."""

import platform

from PySide6.QtCore import QModelIndex, QSize, QStringListModel, Qt, qVersion
from PySide6.QtWidgets import QAbstractItemView, QApplication, QDialog, QListView, QPlainTextEdit, QWidget

from boardgames_qt.app.widgets.style import button, column, label, named, row
from boardgames_qt.data import RESOURCES
from boardgames_qt.tabletop.language import tr
from boardgames_qt.version import VERSION


def licences() -> dict[str, str]:
    """The files of resources/licences, each by its first line."""
    texts = (path.read_text("utf-8").partition("\n") for path in (RESOURCES / "licences").glob("*.txt"))
    return {title: text.strip("\n") for title, _, text in sorted(texts, key=lambda parts: parts[0].casefold())}


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("About"))
        self._licences = licences()
        icon = label()
        icon.setPixmap(QApplication.windowIcon().pixmap(QSize(96, 96), self.devicePixelRatioF()))
        versions = label(
            tr(
                "Version {ours}, on Qt {qt} and Python {python}",
                ours=VERSION,
                qt=qVersion(),
                python=platform.python_version(),
            ),
            "muted",
        )
        versions.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        standing = tr(
            "An unofficial, non-commercial work with its own art and text. "
            "The games belong to their designers and publishers."
        )
        words = column(label(tr("Board Games"), "display"), versions, label(standing, wrap=True), spacing=4)
        heading = row(icon, words, spacing=18)
        heading.setStretchFactor(words, 1)
        self.text = named(QPlainTextEdit(readOnly=True), spoken=tr("Licence"))
        self.text.setStyleSheet(f"font-size: {round(parent.font().pixelSize() * 0.8)}px;")
        self.titles = named(QListView(spacing=2), "bare", spoken=tr("Third-party licences"))
        self.titles.setFixedWidth(self.fontMetrics().averageCharWidth() * 16 + 40)
        self.titles.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.titles.setModel(QStringListModel(list(self._licences), self))
        self.titles.selectionModel().currentChanged.connect(self._turn_to)
        self.titles.setCurrentIndex(self.titles.model().index(0, 0))
        self.setLayout(
            column(
                heading,
                label(tr("Third-party licences"), "title"),
                row(self.titles, self.text),
                row(None, button(tr("Close"), self.accept, primary=True)),
                spacing=12,
                margins=(20, 18),
            )
        )
        self.resize(QSize(1020, 660).boundedTo(self.screen().availableSize() * 0.92))

    def _turn_to(self, index: QModelIndex) -> None:
        self.text.setPlainText(self._licences[index.data()])
