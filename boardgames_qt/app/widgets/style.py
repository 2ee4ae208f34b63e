"""How the widgets look, and short ways to make the common ones."""

from collections.abc import Callable
from html import escape
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QColor, QPalette
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from boardgames_qt.app.widgets.slips import Button
from boardgames_qt.app.widgets.wheel import leave_wheel_to_page
from boardgames_qt.data import RESOURCES
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.paint import qicon
from boardgames_qt.tabletop.theme import ACCENT, COSTLY, INK, LINE, MUTED, NIGHT, PANEL, RAISED, TABLE, TEXT

BASE_PIXELS = 15
TICK = (RESOURCES / "icons" / "check.svg").as_posix()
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
    QPushButton#primary:focus {{ border-color: {TEXT}; }}
    QPushButton#primary:hover {{ background: #8cf0d7; }}
    QPushButton#lit {{ background: #2f6d70; font-weight: bold; }}
    QPushButton#icon {{ padding: 5px 7px; }}
    QToolButton {{ border: none; border-radius: 6px; padding: 5px 9px; }}
    QToolButton:hover, QToolButton:checked {{ background: {RAISED}; }}
    QLineEdit {{ border: 1px solid {LINE}; border-radius: 6px; padding: 4px; }}
    QLineEdit:focus {{ border-color: {ACCENT}; }}
    QComboBox {{ padding: 4px 8px; }}
    QCheckBox::indicator {{ width: {px(16)}; height: {px(16)}; border: 2px solid {MUTED}; border-radius: 5px; }}
    QCheckBox::indicator:focus {{ border-color: {ACCENT}; }}
    QCheckBox::indicator:disabled {{ border-color: {LINE}; }}
    QCheckBox::indicator:checked {{ background: {ACCENT}; image: url("{TICK}"); }}
    QAbstractItemView#bare, QScrollArea, QTextBrowser {{ background: transparent; border: none; }}
    QScrollBar:vertical {{ background: transparent; width: 9px; }}
    QScrollBar::handle:vertical {{ background: {LINE}; border-radius: 4px; min-height: 30px; }}
    QScrollBar::handle:vertical:disabled {{ background: transparent; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    QPlainTextEdit {{ border: 1px solid {LINE}; border-radius: 6px; }}
    QSplitter::handle {{ background: {NIGHT}; }}
    #side {{ background: {NIGHT}; }}
    #side QWidget, #side #card QLabel {{ font-size: {px(14)}; }}
    #side QPushButton {{ padding: 3px 8px; }}
    #side QProgressBar {{ background: {PANEL}; border: none; border-radius: 5px; text-align: center; }}
    #side QProgressBar::chunk {{ background: #2f6d70; border-radius: 5px; }}
    #side QTabBar::tab {{ color: {MUTED}; padding: 5px 2px; border-bottom: 2px solid {LINE}; }}
    #side QTabBar::tab:selected {{ color: {TEXT}; border-color: {ACCENT}; }}
    #side #small {{ color: {MUTED}; font-size: {px(12)}; }}
    #side #figure {{ font-weight: bold; font-size: {px(12)}; padding-right: 6px; }}
    #clear, #findings {{ background: transparent; border: none; outline: none; }}
    #findings QLineEdit {{ padding: 0; }}
    #findings::item {{ padding: 3px 0; border-radius: 6px; }}
    #findings::item:hover, #findings::item:selected {{ background: {RAISED}; }}
    #sections {{ background: transparent; border: none; outline: none; font-size: {px(14)}; }}
    #sections::item {{ padding: 6px 2px; border-radius: 6px; }}
    #sections::item:selected {{ background: #2f6d70; }}
    #measure {{ background: {NIGHT}; border: none; border-radius: 4px; max-height: 10px; }}
    #measure::chunk {{ background: {COSTLY}; border-radius: 4px; }}
    #choice {{ border-radius: 6px; }}
    #choice:hover, #choice:focus {{ background: {RAISED}; }}
    #side #chance {{ color: {ACCENT}; font-weight: bold; min-width: {px(44)}; }}
    #side QHeaderView::section {{ background: {NIGHT}; color: {MUTED}; border: none; padding: 3px 6px; }}
    #timeline::groove {{ background: {LINE}; height: 6px; border-radius: 3px; }}
    #timeline::sub-page {{ background: #2f6d70; border-radius: 3px; }}
    #timeline::handle {{ background: {ACCENT}; width: 14px; margin: -4px 0; border-radius: 7px; }}
    #top {{ background: {NIGHT}; }}
    #bar {{ background: {PANEL}; }}
    #card {{ background: {PANEL}; border: 1px solid {LINE}; border-radius: 14px; }}
    #veil {{ background: rgba(8, 13, 20, 150); }}
    #recap {{ background: {PANEL}; border-radius: 8px; }}
    #recap #small {{ color: {MUTED}; font-size: {px(12)}; }}
    #recap QPushButton#small {{ color: {TEXT}; padding: 0 4px; }}
    #reason {{ color: {MUTED}; font-size: {px(13)}; }}
    QToolButton#reason {{ color: {TEXT}; padding: 0 2px 2px; }}
    #deed {{ font-size: {px(14)}; }}
    #advice {{ background: {RAISED}; border-radius: 8px; padding: 8px; font-size: {px(14)}; }}
    #notice {{ background: #4a3713; }}
    #display {{ font-size: {px(30)}; font-weight: bold; }}
    #title {{ font-size: {px(19)}; font-weight: bold; }}
    #prompt {{ font-size: {px(16)}; }}
    #muted {{ color: {MUTED}; }}
    #warning {{ color: {COSTLY}; }}
    """


def large_sheet(scale: float) -> str:
    """For the table aid: type that reads from across a table, and targets that a finger can hit."""

    def px(size: float) -> str:
        return f"{round(size * scale)}px"

    return f"""
    QWidget {{ font-size: {px(20)}; }}
    QPushButton {{ min-height: 34px; min-width: 26px; }}
    QPushButton#primary {{ min-width: 170px; min-height: 46px; font-size: {px(24)}; }}
    QPushButton#step {{ padding: 4px 6px; }}
    QPushButton#lit {{ font-weight: normal; }}
    QLineEdit {{ min-height: 34px; }}
    QLineEdit:disabled {{ background: transparent; border-color: transparent; color: {MUTED}; }}
    QLineEdit#wrong {{ border: 2px solid {COSTLY}; }}
    QCheckBox::indicator {{ width: 30px; height: 30px; border-radius: 7px; }}
    #tools {{ background: {PANEL}; border: none; font-size: {px(17)}; outline: none; }}
    #tools::item {{ padding: 11px 8px; }}
    #tools::item:selected {{ background: #2f6d70; }}
    #reference, QHeaderView {{ background: transparent; alternate-background-color: {PANEL}; border: none; }}
    #reference, QHeaderView {{ font-size: {px(18)}; }}
    QHeaderView::section {{ background: {RAISED}; color: {MUTED}; border: none; padding: 4px; }}
    #reference::item {{ padding: 6px; }}
    #rule {{ background: {LINE}; min-height: 1px; max-height: 1px; }}
    #heading {{ font-size: {px(26)}; font-weight: bold; }}
    #answer {{ font-size: {px(44)}; font-weight: bold; color: {ACCENT}; }}
    #clock {{ font-size: {px(110)}; font-weight: bold; }}
    #prose {{ font-size: {px(24)}; color: #3d2b1a; background: #f3e7c9; padding: 12px 14px; border-radius: 8px; }}
    #aside {{ font-size: {px(17)}; color: {MUTED}; }}
    """


def named(widget: W, style: str = "", *, spoken: str = "") -> W:
    """The widget with a style from the sheet, and the name that a screen reader gives it."""
    widget.setObjectName(style)
    widget.setAccessibleName(spoken)
    leave_wheel_to_page(widget)
    return widget


def label(text: str = "", style: str = "", *, wrap: bool = False) -> QLabel:
    """A label that never takes its text for markup."""
    made = named(QLabel(text, textFormat=Qt.TextFormat.PlainText), style)
    made.setWordWrap(wrap)
    return made


def button(text: str, action: Callable[[], object], *, primary: bool = False, icon: str = "") -> Button:
    made = named(Button(text.replace("&", "&&")), "primary" if primary else "")
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda checked: action())
    if icon:
        made.setIcon(qicon(icon, INK if primary else TEXT, room=32))
        made.setIconSize(QSize(24, 16))
    return made


def icon_button(icon: str, name: str, action: Callable[[], object]) -> Button:
    """Its name is its tooltip."""
    made = named(button("", action), "icon", spoken=name)
    made.setIcon(qicon(icon))
    made.setToolTip(f"<p style='white-space: pre'>{escape(name)}</p>")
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


def tool_button(action: QAction, *, named: bool = True) -> QToolButton:
    """An action's data may name its icon, which is not drawn before a button needs it."""
    if action.data() and action.icon().isNull():
        action.setIcon(qicon(action.data()))
    tool = QToolButton()
    tool.setDefaultAction(action)
    action.setParent(action.parent())  # PySide has just made it the button's, and would discard it with the button
    tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    if named:
        tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return tool


def restyle(widget: QWidget, style: str) -> None:
    if widget.objectName() != style:
        widget.setObjectName(style)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def empty(layout: QLayout) -> None:
    """Take out and delete all of a layout's widgets."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
