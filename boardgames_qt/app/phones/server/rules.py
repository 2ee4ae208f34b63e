"""A page of the rulebook for a device."""

from collections.abc import Callable
from typing import Any

from boardgames_qt.app.phones.server.gallery import Picture
from boardgames_qt.app.rulebook.markup import page
from boardgames_qt.app.rulebook.pictures import sample_table
from boardgames_qt.app.rulebook.text import PICTURE, sections
from boardgames_qt.games import GAMES
from boardgames_qt.views import parts_of


def rules_page(game: str, code: str, topic: str, show: Callable[[Picture], str]) -> dict[str, Any]:
    """Its markup is all our own, with no player's or pack's text in it."""
    book = sections(game, code)
    section = next((each for each in book if each.topic == topic), book[0])
    html = page(section)
    for _, name in PICTURE.findall(section.text):
        picture = show(Picture(parts_of(game).pictures[name](sample_table(GAMES[game]))))
        html = html.replace(f'src="{name}"', f'data-picture="{picture}"')
    return {
        "type": "rules",
        "topic": section.topic,
        "html": html,
        "topics": [(each.topic, each.title) for each in book],
    }
