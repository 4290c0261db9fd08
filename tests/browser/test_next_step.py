"""What a stranger would tap."""

import pytest
from playwright.sync_api import expect

from tests.support.geometry import box


@pytest.mark.parametrize(
    ("query", "tool"), [("?chapter=1", "Hint"), ("?chapter=7", "Review"), ("", "Review")]
)
def test_the_course_and_a_friends_game_show_only_their_own_tool(open_app, server, query, tool):
    screen = open_app(f"{server.url}/{query}")
    if not query:
        screen.invite()
    expect(screen.part("tools").locator("button")).to_have_text([tool])
    first, options, main = (box(screen.part(k)) for k in (tool.lower(), "options", "main-button"))
    assert first[2] == options[0] == (main[0] + main[2]) / 2
