"""Every command, with its place in the menu bar and its shortcut."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QSlider, QWidgetAction

from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.widgets.style import label, named, panel, row
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.tabletop.language import LANGUAGES, say, tr
from boardgames_qt.tabletop.paint import qicon

Handlers = Mapping[str, Callable[[], object]]
Key = QKeySequence.StandardKey


class Command(NamedTuple):
    name: str
    label: Message
    keys: tuple[str | Key, ...] = ()
    icon: str = ""
    checkable: bool = False


MENUS: dict[Message, tuple[Command | None, ...]] = {
    msg("&File"): (
        Command("new", msg("New game"), (Key.New,)),
        Command("open", msg("Open…"), (Key.Open,), "folder-open"),
        Command("library", msg("Library"), ("Ctrl+L",), "library-big"),
        Command("progress", msg("Getting better"), ("Ctrl+G",), "trophy"),
        Command("save_copy", msg("Save a copy…"), ("Ctrl+Shift+S", Key.Save)),
        None,
        Command("home", msg("Home"), ("Ctrl+W",), "layout-grid"),
        Command("quit", msg("Quit"), ("Ctrl+Q",)),
    ),
    msg("&Game"): (
        Command("undo", msg("Undo"), (Key.Undo,), "undo-2"),
        Command("redo", msg("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y"), "redo-2"),
        None,
        Command("carry_on", msg("End turn or continue"), ("Ctrl+Return", "E")),
        Command("all_moves", msg("All moves"), ("M", "Ctrl+K"), "list"),
        Command("hint", msg("Hint"), ("H",), "lightbulb"),
        Command("play_hint", msg("Play the hint"), ("Shift+H",)),
        Command("talk", msg("Talk"), ("K",)),
        Command("watch_again", msg("Watch it again"), ("W",)),
        Command("skip", msg("Skip the animation"), ("S",)),
        Command("pause", msg("Pause"), ("Ctrl+P",), "pause"),
        Command("seats", msg("Change seats…"), (), "users"),
        Command("phones", msg("Play from phones"), (), "smartphone"),
        Command("my_box", msg("My box…"), (), "box"),
        None,
        Command("review", msg("Review"), ("Ctrl+R",), "chart-line"),
        Command("rematch", msg("Rematch")),
        Command("same_deal", msg("Same deal")),
        Command("bg_stats", msg("Send to BG Stats"), (), "download"),
    ),
    msg("&Review"): (
        Command("previous_move", msg("Back a move"), ("Left",), "chevron-left"),
        Command("next_move", msg("Forward a move"), ("Right",), "chevron-right"),
        Command("previous_turn", msg("Back a turn"), ("Shift+Left",), "chevrons-left"),
        Command("next_turn", msg("Forward a turn"), ("Shift+Right",), "chevrons-right"),
        Command("previous_round", msg("Back a round"), ("Ctrl+Left",), "rewind"),
        Command("next_round", msg("Forward a round"), ("Ctrl+Right",), "fast-forward"),
        Command("start", msg("To the start"), ("Home",), "skip-back"),
        Command("end", msg("To the end"), ("End",), "skip-forward"),
        Command("play_through", msg("Play through"), ("A",), "play"),
        None,
        Command("next_mistake", msg("Next mistake"), ("N",), "triangle-alert"),
        Command("best_lines", msg("Best lines"), ("B",)),
        Command("try_move", msg("Try another move"), ("T",)),
        Command("play_on", msg("Play on…")),
        Command("rename_variation", msg("Name this variation"), ("F2",), "pencil"),
        Command("delete_variation", msg("Delete this variation…"), (), "trash-2"),
        Command("write_note", msg("Write a note"), ("C",)),
        None,
        Command("analysis_panel", msg("Analysis"), ("F9",), "panel-right"),
        Command("save_picture", msg("Save a picture…"), (), "image"),
        Command("save_text", msg("Save as text…"), (), "file-text"),
        Command("share", msg("Share as a web page…"), (), "link"),
    ),
    msg("&View"): (
        Command("zoom_in", msg("Zoom in"), (Key.ZoomIn, "Ctrl+=")),
        Command("zoom_out", msg("Zoom out"), (Key.ZoomOut,)),
        Command("fit", msg("Fit the board"), ("F", "Ctrl+0")),
        Command("full_screen", msg("Full screen"), ("F11",)),
        None,
    ),
    msg("&Help"): (
        Command("rules", msg("Rules"), ("F1",), "book-open"),
        Command("notes", msg("Teaching notes"), checkable=True),
        Command("about", msg("About")),
    ),
}
CHOICES: dict[str, tuple[Message, dict[str, Message | str]]] = {
    "language": (msg("Language"), {"system": msg("Follow the system"), **LANGUAGES}),
    "speed": (
        msg("Animation speed"),
        {"slow": msg("Slow"), "normal": msg("Normal"), "fast": msg("Fast"), "instant": msg("Instant")},
    ),
    "text_size": (msg("Text size"), {"normal": msg("Normal"), "large": msg("Large"), "larger": msg("Larger")}),
}


class Menus:
    """The menu bar in the current language. A command is enabled while the window has a handler for it."""

    def __init__(self, window: QMainWindow, preferences: Preferences, handlers: Callable[[], Handlers]) -> None:
        self._preferences, self._handlers = preferences, handlers
        self.actions: dict[str, QAction] = {}
        self.overlays: list[QAction] = []
        bar = window.menuBar()
        self._menus = [bar.addMenu(say(title)) for title in MENUS]
        for menu, commands in zip(self._menus, MENUS.values(), strict=True):
            for command in commands:
                if command is None:
                    menu.addSeparator()
                else:
                    self._add(menu, command)
        self._view = self._menus[-2]
        self.settings = QMenu(tr("&Settings"), bar)
        bar.insertMenu(self._menus[-1].menuAction(), self.settings)
        self._fill_settings()

    def refresh(self) -> None:
        handlers = self._handlers()
        for name, action in self.actions.items():
            action.setEnabled(name in handlers)

    def offer_overlays(self, game: str, labels: Mapping[str, str]) -> None:
        for action in self.overlays:
            self._view.removeAction(action)
            action.deleteLater()
        self.overlays = [self._view.addAction(qicon("percent"), title) for title in labels.values()]
        for number, (name, action) in enumerate(zip(labels, self.overlays, strict=True), 1):
            action.setCheckable(True)
            action.setIconVisibleInMenu(False)
            action.setShortcut(f"Ctrl+{number}")
            action.setChecked(name in self._preferences.overlays(game))
            action.triggered.connect(lambda _=False, key=f"{game}.{name}": self._toggle_overlay(key))

    def discard(self) -> None:
        for menu in (*self._menus, self.settings):
            menu.menuAction().setVisible(False)
            menu.setEnabled(False)
            menu.deleteLater()

    def _add(self, menu: QMenu, command: Command) -> None:
        action = self.actions[command.name] = menu.addAction(say(command.label))
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setIconVisibleInMenu(False)
        action.setCheckable(command.checkable)
        action.setData(command.icon)
        if command.keys:
            action.setToolTip(f"{action.text()} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
        action.triggered.connect(lambda: self._run(command.name))

    def _run(self, name: str) -> None:
        if handler := self._handlers().get(name):
            handler()

    def _fill_settings(self) -> None:
        settings = self._preferences.settings
        for key, (title, values) in CHOICES.items():
            menu = self.settings.addMenu(say(title))
            group = QActionGroup(menu)
            for value, name in values.items():
                action = group.addAction(menu.addAction(name if isinstance(name, str) else say(name)))
                action.setObjectName(f"{key}={value}")
                action.setCheckable(True)
                action.setChecked(getattr(settings, key) == value)
                action.triggered.connect(lambda _=False, change={key: value}: self._preferences.change(**change))
        self._switch(self.settings, "reduce_motion", tr("Reduce motion"))
        sound = self.settings.addMenu(tr("Sound"))
        self._switch(sound, "mute", tr("Mute")).setShortcut("Ctrl+M")
        self._switch(sound, "ambience", tr("Background sound"))
        volume = named(QSlider(Qt.Orientation.Horizontal), spoken=tr("Volume"))
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        volume.setTracking(False)
        volume.setValue(settings.volume)
        volume.setMinimumWidth(150)
        volume.valueChanged.connect(self._set_volume)
        holder = QWidgetAction(sound)
        holder.setDefaultWidget(panel("", row(label(tr("Volume")), volume, margins=(12, 6))))
        holder.defaultWidget().setFocusProxy(volume)
        holder.defaultWidget().setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        sound.addAction(holder)
        self._switch(self.settings, "always_ask", tr("Always ask when I could play an event"))

    def _switch(self, menu: QMenu, key: str, title: str) -> QAction:
        action = menu.addAction(title)
        action.setObjectName(key)
        action.setCheckable(True)
        action.setChecked(getattr(self._preferences.settings, key))
        action.toggled.connect(lambda on: self._preferences.change(**{key: on}))
        return action

    def _set_volume(self, volume: int) -> None:
        self._preferences.change(volume=volume)
        self._preferences.speaker.play("wood")

    def _toggle_overlay(self, key: str) -> None:
        self._preferences.change(overlays=tuple(sorted(set(self._preferences.settings.overlays) ^ {key})))
