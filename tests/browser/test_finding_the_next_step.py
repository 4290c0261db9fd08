"""What a stranger would tap."""

import re

from playwright.sync_api import expect

from tests.support.geometry import box, filled, overlap, settle
from tests.support.screen import take_turns
from tests.support.sequences import O_WINS


def expect_controls(screen, *labels):
    """All but the squares, in the order of the page."""
    besides_squares = screen.page.get_by_role("button").filter(has_not_text="column")
    expect(besides_squares).to_have_text([re.compile(label) for label in labels])


def test_a_control_is_there_only_while_it_would_do_something(screen):
    expect_controls(screen, "Play the computer", "Invite a friend", "Options", "Start New Game")
    screen.new_game()
    expect_controls(screen, "Hint", "Play the computer", "Options", "Restart Game")
    places = [box(screen.button(key)) for key in ("hint", "play-computer", "options")]
    assert len({top for _left, top, _right, _bottom in places}) == 1
    screen.play(O_WINS[0])
    expect_controls(screen, "Hint", "Undo", "Play the computer", "Options", "Restart Game")
    assert [box(screen.button(key)) for key in ("hint", "play-computer", "options")] == places
    screen.play(*O_WINS[1:])
    expect_controls(screen, "Review", "Options", "Start New Game")
    screen.press("options", "practice")
    expect_controls(screen, "Leave", "Options", "Try It", "Map")
    screen.press("main-button")
    expect_controls(screen, "Leave", "Hint", "Options", "See the Example", "Map")


def test_a_guest_sees_the_title_an_invitation_their_mark_and_no_dead_button(open_app):
    host = open_app()
    guest = open_app(host.invite(), viewport={"width": 320, "height": 568})
    guest.expect_sentence("A friend invites you to play. Either of you can start, as O.")
    title = guest.page.get_by_role("heading", name="Tic-Tac-Toe")
    assert title.evaluate("title => title.clientWidth >= Math.max(100, title.scrollWidth)")
    assert not overlap(box(title), box(guest.button("leave")))
    expect(guest.button("main-button")).to_be_hidden()
    host.play(4)
    guest.expect_status("Tap a square to play")
    board = box(guest.part("board"))
    guest.play(0)
    expect(guest.button("main-button")).to_be_visible()
    assert box(guest.part("board")) == board


def test_offers_are_buttons_and_leave_the_classic_game_its_own_filled_one(screen):
    for key in ("play-computer", "invite"):
        left, top, right, bottom = box(screen.button(key))
        assert (right - left >= 100, bottom - top >= 44) == (True, True)
        expect(screen.button(key).locator("p")).to_have_css("text-decoration-line", "none")
    assert filled(screen) == ["main-button"]
    screen.play(4)
    assert filled(screen) == []
    screen.page.reload()
    expect(screen.button("resume")).to_be_visible()
    assert filled(screen) == ["main-button"]


def test_with_a_friend_the_one_filled_button_is_the_next_step(open_app):
    host = open_app()
    guest = open_app(host.invite())
    take_turns(host, guest, *O_WINS[:4])
    guest.set_hidden(True)
    host.expect_sentence("is away")
    assert filled(host) == []  # the board is
    host.play(O_WINS[4])
    expect_controls(host, "Leave", "Review", "Link", "Rematch", "Options", "Send your move")
    assert filled(host) == ["pass-turn"]
    guest.set_hidden(False)
    host.expect_sentence("is here")
    assert filled(host) == ["main-button"]
    guest.press("main-button")
    expect(guest.button("request-withdraw")).to_be_visible()
    assert filled(guest) == []
    for keys, shows in (((), "leave"), (("options",), "record"), (("record",), "erase")):
        host.press(*keys)
        host.button(shows).click(trial=True)
        host.button("request-accept").click(trial=True)
        assert filled(host) == ["request-accept"]


def test_a_focus_ring_stays_inside_its_button(screen):
    screen.button(8).focus()
    for key in ("play-computer", "invite", "options", "main-button"):
        screen.page.keyboard.press("Tab")
        expect(screen.button(key)).to_be_focused()
        reach = """button => {
          const { outlineWidth, outlineOffset } = getComputedStyle(button);
          return parseFloat(outlineWidth) + parseFloat(outlineOffset);
        }"""
        assert screen.button(key).evaluate(reach) <= 0


def test_options_is_three_segmented_controls_that_never_move_and_one_list(screen):
    screen.press("options")
    groups, choices = (
        screen.sheet.get_by_role("radiogroup"),
        screen.sheet.locator("label:has(input)"),
    )
    expect(groups).to_have_text(
        ["Two playersEasyMediumUnbeatable", "YouComputer", "ClassicVanishing"]
    )
    entries = screen.part("entries").locator("button, label")
    expect(entries).to_have_text(
        ["Invite a friend", "Learn to never lose", "Your results", "Language", "Sound"]
    )
    settle(screen)
    for group in groups.all():
        assert len({box(choice)[1] for choice in group.locator("label").all()}) == 1
    assert len({box(entry)[::2] for entry in entries.all()}) == 1
    places = [*map(box, choices.all() + entries.all())]
    expect(screen.sheet.get_by_role("radio", name="Computer")).to_be_disabled()
    for choice in ("Vanishing", "Easy", "Computer"):
        screen.click(screen.sheet.get_by_text(choice, exact=True))
        expect(screen.sheet.get_by_role("radio", name=choice)).to_be_checked()
        assert [*map(box, choices.all() + entries.all())] == places
    expect(screen.sheet).to_contain_text("Only three marks each")
