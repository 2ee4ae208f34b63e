"""How to answer MAYA's questions with a mouse."""

from boardgames_qt.core.messages import msg

GESTURES = {
    "Your rack is empty. Choose where to expand with your stack's top tile.": msg(
        "Your rack is empty. Drag your stack's top tile to a lit space to expand."
    ),
    "Choose where to plant. No city has room, so expanding founds a new temple.": msg(
        "Drag a tile to plant it. No city has room, so expanding founds a new temple."
    ),
    "Plant a tile, or expand a city and draw.": msg("Drag a tile onto the board: plant it, or expand a city and draw."),
}
"""What the rules ask, and what the bar says in its place."""
