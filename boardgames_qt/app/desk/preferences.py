"""The settings while the application runs."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from boardgames_qt.app.widgets.style import dress
from boardgames_qt.core.messages import msg
from boardgames_qt.sound.speaker import Speaker
from boardgames_qt.storage.files import cause_of
from boardgames_qt.storage.settings import load_settings, save_settings
from boardgames_qt.tabletop.language import set_language

PACE = {"slow": 1.8, "normal": 1.0, "fast": 0.45, "instant": 0.0}
TEXT_SCALE = {"normal": 1.0, "large": 1.15, "larger": 1.3}


class Preferences(QObject):
    changed = Signal()
    reworded = Signal()
    """The language or the text size has changed, so screens are built again."""
    failed = Signal(object)

    def __init__(self, language: str | None = None) -> None:
        """`language` overrides the stored one until another is chosen."""
        super().__init__()
        self.settings, self.problem = load_settings()
        if language:
            self.settings = replace(self.settings, language=language)
        self.speaker = Speaker()
        self._set_volume()
        self._apply()

    @property
    def pace(self) -> float:
        """What every duration is multiplied by."""
        return PACE[self.settings.speed]

    @property
    def text_scale(self) -> float:
        return TEXT_SCALE[self.settings.text_size]

    def overlays(self, game: str) -> frozenset[str]:
        return frozenset(
            name.removeprefix(f"{game}.") for name in self.settings.overlays if name.startswith(f"{game}.")
        )

    def change(self, **values: Any) -> None:
        self.settings = replace(self.settings, **values)
        try:
            save_settings(**values)
        except OSError as error:
            self.failed.emit(msg("The settings could not be saved. {cause}", cause=cause_of(error)))
        self._set_volume()
        if values.keys() & {"language", "text_size"}:
            self._apply()
            self.reworded.emit()
        self.changed.emit()

    def _set_volume(self) -> None:
        self.speaker.set_volume(0 if self.settings.mute else self.settings.volume, ambience=self.settings.ambience)

    def _apply(self) -> None:
        set_language(self.settings.language)
        dress(self.text_scale)
