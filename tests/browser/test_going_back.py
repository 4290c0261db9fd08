"""The address is the mode, so a reload, Back and Forward open what it says."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import frames
from tests.support.screen import record_entry, take_turns
from tests.support.sequences import O_WINS
from tests.support.tour import ALL_BUT_THE_FINAL

OPENING = "Tap a square to play"
ENTRIES = "navigation.entries().map(entry => new URL(entry.url).search)"


@pytest.fixture
def spare_tabs(spare_tabs):
    """Each tab is new, and has only the server's health page behind it."""
    spare_tabs.clear()  # `open_app` closes those that it does not know of
    return spare_tabs


def go(screen, steps):
    screen.page.evaluate("steps => history.go(steps)", steps)


def query_of(link):
    return re.search(r"\?room=\w+", link)[0]


def expect_entries(screen, *queries):
    """Once a press has been answered, so that nothing is still to be written."""
    screen.press("options", "record", "close")
    screen.wait_until_closing_is_heard()
    assert screen.page.evaluate(ENTRIES)[1:] == [*queries]


def test_back_from_a_room_is_the_opening_screen_and_forward_is_the_room(screen):
    screen.play(*O_WINS)
    screen.new_game()
    screen.play(8)
    screen.press("options", "options-invite")
    room = query_of(screen.part("invite-link").text_content())
    screen.press("close")
    screen.play(4)
    for _ in range(2):
        go(screen, -1)
        screen.expect_status(OPENING)
        screen.expect_score(1, 0, 0)
        expect(screen.button("resume")).to_be_visible()
        go(screen, 1)
        screen.expect_board("....O....")
    screen.page.reload(wait_until="commit")
    screen.button("leave").wait_for()
    go(screen, -1)
    screen.press("resume")
    screen.expect_board("........O")
    expect_entries(screen, "", room)


def test_each_mode_has_one_entry_and_opens_again_from_it(screen):
    screen.press("options", "practice")
    screen.expect_status("Three in a line wins")
    screen.press("options", "options-invite")
    room = query_of(screen.part("invite-link").text_content())
    screen.press("close", "leave")
    screen.expect_status(OPENING)
    go(screen, -1)
    screen.expect_sentence("Nobody has joined")
    go(screen, -1)
    screen.expect_status("Three in a line wins")
    screen.page.reload()
    screen.expect_count(0)
    screen.expect_status("Three in a line wins")
    expect_entries(screen, "", "?chapter=1", room, "")


def test_the_final_goes_on_after_a_reload_and_after_back_and_forward(open_app, server):
    screen = open_app(stored=record_entry(ALL_BUT_THE_FINAL))
    screen.press("next-step")
    screen.expect_status("Now face Unbeatable")
    screen.play(0)
    expect(screen.page).to_have_url(f"{server.url}/?chapter=7")
    for _ in range(2):
        screen.page.reload()
        screen.expect_board("O...X....")
        go(screen, -1)
        expect(screen.button("resume")).to_be_visible()
        go(screen, 1)
        screen.expect_board("O...X....")


def test_a_links_pass_is_in_no_entry_and_back_from_it_leaves_the_site(open_app, screen):
    guest = open_app(screen.invite())
    take_turns(screen, guest, 4, 0, 8)
    guest.press("leave")
    screen.press("pass-turn")
    link = screen.part("invite-link").text_content()
    for spelling in (link, f"{link}).&utm_source=chat", link.replace("=", "%3D")):
        reader = open_app(spelling, has_touch=True)
        reader.button("claim-seat").wait_for()
        expect_entries(reader, query_of(link))
        go(reader, -1)
        expect(reader.page).to_have_url(re.compile("health$"))


def test_an_embedded_page_stays_embedded(open_app, server):
    embed = "?embed=true&embed_options=dark_theme"
    screen = open_app(f"{server.url}/{embed}")
    link = screen.invite()
    screen.press("leave")
    screen.expect_status(OPENING)
    room = embed + query_of(link).replace("?", "&")
    expect_entries(screen, embed, room, embed)
    expect_entries(open_app(link + embed.replace("?", "&")), room)


def test_an_address_that_only_mentions_a_room_is_the_opening_screen(open_app, server):
    screen = open_app(f"{server.url}/?utm_source=classroom")
    room = query_of(screen.invite())
    go(screen, -1)
    screen.expect_status(OPENING)
    expect_entries(screen, "?utm_source=classroom", room)


@pytest.mark.parametrize("way_in", [["options"], ["course-map"]])
def test_a_step_through_the_history_leaves_nothing_open(screen, way_in):
    screen.press("options", "practice")
    screen.expect_status("Three in a line wins")
    screen.press(*way_in)
    expect(screen.dialog.first).to_be_visible()
    go(screen, -1)
    screen.expect_status(OPENING)
    expect(screen.dialog).to_have_count(0)


def test_a_tap_on_the_board_that_back_is_taking_away_lands_nowhere_else(open_app, relay):
    screen = open_app(relay.url)
    screen.play(8)
    screen.press("options", "options-invite", "close")
    screen.wait_until_closing_is_heard()
    relay.stall(("down",))
    go(screen, -1)
    expect(screen.page).to_have_url(f"{relay.url}/")
    screen.press(4)
    relay.resume()
    screen.expect_status(OPENING)
    screen.expect_board(".........")
    screen.press("resume")
    screen.expect_board("........O")


def test_a_move_and_a_back_without_a_connection_both_land(open_app, relay):
    screen = open_app(relay.url)
    screen.invite()
    relay.cut()
    screen.wait_for_connection(up=False)
    screen.press(4)
    go(screen, -1)
    expect(screen.page).to_have_url(f"{relay.url}/")
    relay.resume()
    screen.expect_status(OPENING)
    go(screen, 1)
    screen.expect_board("....O....")


def test_a_late_answer_that_overtakes_back_leaves_screen_and_address_agreed(open_app, relay):
    screen = open_app(relay.url)
    screen.press("options", "practice", "leave")
    screen.expect_status(OPENING)
    screen.play(4)
    relay.stall(("down",))
    screen.press("options", "options-invite")
    expect(screen.connection_notice).to_be_visible()
    go(screen, -1)
    expect(screen.page).to_have_url(f"{relay.url}/?chapter=1")
    relay.resume()
    expect(screen.page).to_have_url(re.compile("room="))
    expect(screen.part("score")).to_contain_text("Friend")


def test_a_leave_that_waited_for_a_new_connection_is_asked_for_once(open_app, relay):
    """A second request would still have the room in its address, and lead back there."""
    requests = []
    screen = open_app(relay.url, prepare=lambda page: frames.note_requests(page, requests))
    screen.invite()
    screen.play(4)
    relay.stall()
    screen.press("leave")
    relay.cut()
    screen.wait_for_connection(up=False)
    requests.clear()
    relay.resume()
    screen.expect_status(OPENING)
    expect(screen.page).to_have_url(f"{relay.url}/")
    assert requests.count("page") == 1


COUNT_BLANKS = """window.blanks = 0;
const isWhole = () => ["cell-0", "cell-8", "main-button"]
  .every(key => document.querySelector(`.st-key-${key} button`));
new MutationObserver(() => blanks += !isWhole())
  .observe(document.body, { childList: true, subtree: true })"""


@pytest.mark.parametrize("way_in", [["options-invite", "close"], ["practice"]])
@pytest.mark.parametrize("rounds", [15, pytest.param(50, marks=pytest.mark.long)])
def test_the_board_never_goes_in_many_steps_and_no_entry_is_added(screen, way_in, rounds):
    screen.page.evaluate(COUNT_BLANKS)
    screen.press("options", *way_in)
    for _ in range(rounds):
        for steps, ways_out in ((-1, 1), (1, 0)):
            expect(screen.button("leave")).to_have_count(ways_out)
            go(screen, steps)
    expect(screen.button("leave")).to_be_visible()
    expect_entries(screen, "", screen.page.evaluate("location.search"))
    assert screen.page.evaluate("blanks") == 0
