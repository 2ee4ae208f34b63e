"""Saying things to a screen reader."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def listening() -> bool:
    """Whether a screen reader, or something like one, is active. It may start at any time."""
    return QAccessible.isActive()


def announce(widget: QWidget, text: str, *, urgent: bool = False) -> None:
    """What is urgent cuts in. The rest waits until the reader has finished speaking."""
    if text and listening():
        event = QAccessibleAnnouncementEvent(widget.window(), text)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)
