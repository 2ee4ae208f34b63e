"""Turning messages into the user's language. Each game has a catalogue of its own, and the rest share `app`."""

from collections.abc import Mapping, Sequence
from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from boardgames_qt.core.english import english
from boardgames_qt.core.messages import Message, Wording, msg
from boardgames_qt.data import TRANSLATIONS

LANGUAGES = {"en": "English", "ja": "日本語"}


def set_language(choice: str) -> None:
    """Switch to a language, or for `system` to the first of the system's that we have."""
    if choice not in LANGUAGES:
        preferred = (name[:2] for name in QLocale.system().uiLanguages())
        choice = next((code for code in preferred if code in LANGUAGES), "en")
    app = QCoreApplication.instance()
    assert app is not None
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    qt = QTranslator(app)
    if choice != "en" and qt.load(f"qtbase_{choice}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        app.installTranslator(qt)
    QLocale.setDefault(locale_for(choice, QLocale.system()))


def locale_for(code: str, system: QLocale) -> QLocale:
    """That language, with dates as they are written where the user lives."""
    spoken = QLocale(code).language()
    return system if system.language() == spoken else QLocale(spoken, system.territory())


def language() -> str:
    code = QLocale().name()[:2]
    return code if code in LANGUAGES else "en"


@cache
def _catalogue(name: str, code: str) -> QTranslator:
    catalogue = QTranslator()
    catalogue.load(str(TRANSLATIONS / f"{name}_{code}.qm"))
    return catalogue


@cache
def _translate(catalogue: str, code: str, source: str, n: int) -> str:
    for name in (catalogue, "app") if code != "en" else ():
        if found := _catalogue(name, code).translate(name, source, None, n):
            return found
    return english(source, n)


def wording(
    game: str, names: Mapping[str, str] | None = None, players: Sequence[str] = (), *, code: str = ""
) -> Wording:
    """In the current language, or the one with this code."""
    return Wording(partial(_translate, game, code or language()), names or {}, players)


def say(message: Message) -> str:
    """A message that belongs to no game, in the current language."""
    return wording("app").say(message)


def tr(source: str, /, **args: object) -> str:
    return say(msg(source, **args))
