"""Where a line of Japanese may break. Qt breaks it between any two letters, which on a small card splits words.

There is no dictionary: a word is taken to begin where the script changes.
"""

from collections.abc import Callable
from functools import lru_cache

OPENING = "（「『【(“$"
CLOSING = "、。，：；！？・）」』】"
PARTICLES = "をがはにのでともへや"
STEMS = "いきぎしちびみりえけげせてべめれっおご"
"""After a kanji these usually lead on into the same word, as in 振り直し. So do the polite お and ご."""


def has_japanese(words: str) -> bool:
    return not words.isascii() and any(_script(letter) in ("hiragana", "katakana", "kanji") for letter in words)


def _script(letter: str) -> str:
    if "ぁ" <= letter <= "ゟ":
        return "hiragana"
    if "ァ" <= letter <= "ヿ" and letter != "・":
        return "katakana"
    if "一" <= letter <= "鿿" or letter == "々":
        return "kanji"
    return "figure" if letter.isalnum() or letter in "+−" else "mark"


def _begins(before: str, letter: str, *, fine: bool) -> bool:
    last, was, now = before[-1], _script(before[-1]), _script(letter)
    if last in OPENING or letter in CLOSING or letter == " ":
        return False
    if last in CLOSING or last == " " or letter in OPENING:
        return now != "hiragana" or last not in "）」』】"
    if now == "hiragana":
        noun_ends = was == "katakana" or (was == "kanji" and letter in PARTICLES)
        return last == "を" or (fine and noun_ends)
    if was == "hiragana":
        inside = last in "おご" or (last in STEMS and _script(before[-2:][0]) == "kanji")
        return now != "mark" and not (now == "kanji" and inside)
    return fine and was != now and was in ("katakana", "kanji") and now != "mark" and letter != "ー"


@lru_cache(maxsize=1024)
def phrases(words: str, *, fine: bool = False) -> tuple[str, ...]:
    """Each word with its endings and particles. If `fine`, particles and the parts of compounds come apart too.

    >>> phrases("マイクロチップを2個受け取る")
    ('マイクロチップを', '2個受け取る')
    >>> phrases("放射能レベルが減少", fine=True)
    ('放射能', 'レベル', 'が', '減少')
    """
    found: list[str] = []
    for letter in words:
        if not found or _begins(found[-1], letter, fine=fine):
            found.append(letter)
        else:
            found[-1] += letter
    return tuple(found)


def in_lines(words: str, width: float, measure: Callable[[str], float], *, fine: bool = False) -> str:
    """With a newline before each phrase that would overfill its line."""
    lines = []
    for paragraph in words.split("\n"):
        line, used = "", 0.0
        for phrase in phrases(paragraph, fine=fine):
            if line and used + measure(phrase.rstrip()) > width:
                lines.append(line.rstrip())
                line, used = "", 0.0
            line, used = line + phrase, used + measure(phrase)
        lines.append(line)
    return "\n".join(lines)
