"""The rulebooks: their text, pictures, glossary and window."""

from boardgames_qt.app.rulebook.text import sections
from boardgames_qt.app.rulebook.window import Rulebook

__all__ = ["Rulebook", "sections"]
