"""How the widgets look, and short ways to make the common ones."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QBoxLayout, QHBoxLayout, QLabel, QLayout, QPushButton, QVBoxLayout, QWidget

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.paint import qicon
from boardgames_qt.tabletop.theme import ACCENT, COSTLY, INK, LINE, MUTED, NIGHT, PANEL, RAISED, TABLE, TEXT

BASE_PIXELS = 15
W = TypeVar("W", bound=QWidget)


def dress(scale: float) -> None:
    """Give the application its typeface, at this multiple of the usual size, and its colours."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    sheet = _sheet(scale)
    if app.styleSheet() == sheet:
        return
    if not app.styleSheet():
        theme.load_fonts()
        app.setStyle("Fusion")
        app.setPalette(_palette())
    app.setFont(theme.font(BASE_PIXELS * scale))
    app.setStyleSheet(sheet)


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(RAISED), QColor(TABLE))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText), TEXT),
        ((role.Base, role.ToolTipBase), NIGHT),
        ((role.Highlight,), "#2f6d70"),
        ((role.PlaceholderText,), MUTED),
        ((role.Link, role.Accent), ACCENT),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#5b6b7e"))
    return palette


def _sheet(scale: float) -> str:
    def px(size: float) -> str:
        return f"{round(size * scale)}px"

    return f"""
    QWidget {{ font-size: {px(BASE_PIXELS)}; }}
    QMenuBar {{ background: {NIGHT}; font-size: {px(13)}; }}
    QMenuBar::item:selected, QMenu::item:selected {{ background: {LINE}; }}
    QMenu {{ background: {PANEL}; border: 1px solid {LINE}; padding: 4px; }}
    QMenu::item {{ padding: 6px 22px 6px 10px; }}
    QMenu::item:disabled {{ color: #5b6b7e; }}
    QMenu::separator {{ height: 1px; background: {LINE}; margin: 4px; }}
    QToolTip {{ background: {NIGHT}; color: {TEXT}; border: 1px solid {LINE}; padding: 6px; }}
    QPushButton {{ background: {RAISED}; border: 2px solid transparent; border-radius: 8px; padding: 4px 14px; }}
    QPushButton:hover, QPushButton:checked {{ background: {LINE}; }}
    QPushButton:focus {{ border-color: {MUTED}; outline: none; }}
    QPushButton#primary {{ background: {ACCENT}; color: {INK}; font-weight: bold; }}
    QPushButton#primary:hover {{ background: #8cf0d7; }}
    QToolButton {{ border: none; border-radius: 6px; padding: 5px 9px; }}
    QToolButton:hover, QToolButton:checked {{ background: {RAISED}; }}
    QLineEdit {{ border: 1px solid {LINE}; border-radius: 6px; padding: 4px; }}
    QLineEdit:focus {{ border-color: {ACCENT}; }}
    QComboBox {{ padding: 4px 8px; }}
    QAbstractItemView#bare, QScrollArea, QTextBrowser {{ background: transparent; border: none; }}
    QScrollBar:vertical {{ background: transparent; width: 9px; }}
    QScrollBar::handle:vertical {{ background: {LINE}; border-radius: 4px; min-height: 30px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    #top {{ background: {NIGHT}; }}
    #bar {{ background: {PANEL}; }}
    #card {{ background: {PANEL}; border: 1px solid {LINE}; border-radius: 14px; }}
    #veil {{ background: rgba(8, 13, 20, 150); }}
    #notice {{ background: #4a3713; }}
    #display {{ font-size: {px(30)}; font-weight: bold; }}
    #title {{ font-size: {px(19)}; font-weight: bold; }}
    #prompt {{ font-size: {px(16)}; }}
    #muted {{ color: {MUTED}; }}
    #warning {{ color: {COSTLY}; }}
    """


def named(widget: W, style: str = "", *, spoken: str = "") -> W:
    """The widget with a style from the sheet, and the name that a screen reader gives it."""
    widget.setObjectName(style)
    widget.setAccessibleName(spoken)
    return widget


def label(text: str = "", style: str = "", *, wrap: bool = False) -> QLabel:
    """A label that never takes its text for markup."""
    made = named(QLabel(text, textFormat=Qt.TextFormat.PlainText), style)
    made.setWordWrap(wrap)
    return made


def button(text: str, action: Callable[[], object], *, primary: bool = False, icon: str = "") -> QPushButton:
    made = named(QPushButton(text.replace("&", "&&")), "primary" if primary else "")
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda checked: action())
    if icon:
        made.setIcon(qicon(icon, INK if primary else TEXT, room=32))
        made.setIconSize(QSize(24, 16))
    return made


def row(*parts: QWidget | QLayout | None, spacing: int = 10, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    """Side by side. None is a stretch."""
    return _filled(QHBoxLayout(), parts, spacing, margins)


def column(*parts: QWidget | QLayout | None, spacing: int = 10, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margins)


def _filled(
    layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...], spacing: int, margins: tuple[int, int]
) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins, *margins)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def panel(style: str, layout: QLayout) -> QWidget:
    made = named(QWidget(), style)
    made.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
    made.setLayout(layout)
    return made
