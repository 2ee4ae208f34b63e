"""A shared page in Chromium, at a phone's size, opened as a file."""

import pytest

from boardgames_qt.core.log import EVERYTHING
from tests.support.phones import CHROMIUM, chromium, until
from tests.support.sharing import ARABIC, MARKUP, Friend, made_up_findings, opening, page_for, scribble, story_in


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_a_friend_steps_through_a_game(qt, tmp_path):
    record, file = opening("space_park-three", 30), tmp_path / "game.html"
    fork = scribble(record, 14)
    file.write_bytes(page_for(record, EVERYTHING, made_up_findings(record.match)))
    game = story_in(file.read_bytes())["lines"][0]
    with chromium() as browser:
        friend = Friend(browser, file.as_uri())
        assert friend.index == game["turns"][1]
        assert friend.text("#seats").split()[::2][:2] == ["</script><!--", f"\u2068{ARABIC}\u2069"]
        assert friend.push("next_turn") == game["turns"][2]
        assert friend.push("next_move") == game["turns"][2] + 1
        assert friend.push("start") == 0
        assert friend.push("next_mistake") == game["mistakes"][0][0]
        assert "Better: " in friend.text("#remarks")
        friend.tap_chart(0.99)
        assert friend.index == 30

        friend.press("Contents")
        friend.page.tap("#sheet .entry")
        assert (friend.index, friend.text("#remarks .written")) == (fork, f"{MARKUP}\n{ARABIC}")
        log = friend.page.text_content("#log-page")
        friend.press(f"Variation: {MARKUP} ›")
        assert friend.push("end") == fork + 6
        friend.press("Return to the game")
        assert (friend.index, friend.page.text_content("#log-page")) == (fork, log)

        whole = friend.board()
        friend.pinch()
        until(lambda: friend.board() != whole)
        assert friend.errors == []
        assert [url for url in friend.requests if not url.startswith("data:")] == [file.as_uri()]
        assert friend("fetch('data:,').then(() => 'loaded', () => 'refused')") == "refused"
