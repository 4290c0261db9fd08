import pytest
from playwright.sync_api import expect

from tests.support.frames import ends_whole_run
from tests.support.relay import Relay
from tests.support.screen import entry
from tests.support.sequences import O_WINS, TIE


@pytest.fixture
def screen(open_app, relay):
    return open_app(relay.url)


def test_a_tap_or_enter_paints_before_the_next_frame_and_the_label_waits(screen, relay):
    relay.stall()
    pending = screen.button(4).evaluate("cell => (cell.click(), cell.dataset.pending)")
    screen.button(0).press("Enter")
    assert (pending, screen.button(0).get_attribute("data-pending")) == ("O", "X")
    screen.expect_drawn("X...O....")
    assert screen.board == "........."
    relay.resume()
    screen.expect_board("X...O....")


@pytest.mark.with_waits
def test_confirmation_neither_flickers_nor_draws_again(open_app, server):
    with Relay(server, round_trip=0.15) as relay:
        screen = open_app(relay.url)
        screen.button(4).evaluate("""cell => {
          window.drawn = [];
          const sample = () => {
            drawn.push(Number(getComputedStyle(cell, "::before").getPropertyValue("--ring")));
            requestAnimationFrame(sample);
          };
          sample();
        }""")
        screen.play(4, 0)
        screen.expect_board("X...O....")
        drawn = screen.page.evaluate("drawn")
        assert drawn == sorted(drawn)
        assert drawn[-1] == 1


@pytest.mark.parametrize("held", [("up", "down"), ("down",)], ids=["both-ways", "answers-only"])
def test_nine_taps_during_a_stall_all_show_then_all_land_in_order(screen, relay, held):
    relay.stall(held)
    screen.press(*TIE)
    screen.expect_drawn("OXOOXXXOO")
    expect(screen.pending).to_have_count(9)
    relay.resume()
    screen.expect_board("OXOOXXXOO")
    screen.expect_status("It's a Tie")
    screen.expect_count(1)


@pytest.mark.with_waits
def test_a_double_tap_places_one_mark_and_starts_one_game(screen, relay):
    relay.stall()
    screen.button("main-button").dblclick()
    screen.button(4).dblclick()
    relay.resume()
    screen.expect_board("....O....")
    screen.expect_status("Player 2's turn")
    expect(screen.dialog).to_be_hidden()


def test_taps_sent_again_never_land_in_a_later_game(screen, relay):
    relay.stall()
    screen.press(*O_WINS, 8, "main-button")
    expect(screen.connection_notice).to_be_visible()
    relay.cut()  # so that the new session is sent them again
    relay.resume()
    screen.expect_count(1)
    screen.expect_board(".........")
    expect(screen.connection_notice).to_be_hidden()
    screen.play(4)
    screen.expect_board("....O....")


def test_undo_during_a_stall_takes_its_turn_in_the_queue(screen, relay):
    screen.play(0)
    relay.stall()
    screen.press(1, 2, "undo", 8)
    relay.resume()
    screen.expect_board("OX......O")
    relay.stall()
    screen.press("undo", 8)  # the square that Undo frees
    screen.press(4)
    relay.resume()
    screen.expect_board("OX..X...O")


def test_restart_during_a_stall_leaves_no_queued_tap(screen, relay):
    screen.play(0)
    relay.stall()
    screen.press(1, "main-button", 8)
    relay.resume()
    screen.press("restart-ok")
    screen.expect_board(".........")
    screen.play(4)
    screen.expect_board("....O....")


def test_restart_can_be_asked_again_straight_after_a_dismissal(screen, relay):
    screen.play(0)
    screen.press("main-button")
    expect(screen.button("restart-ok")).to_be_visible()
    relay.stall()
    screen.escape_dialog()
    screen.press("main-button")
    relay.resume()
    screen.press("restart-ok")
    screen.expect_board(".........")


@pytest.mark.parametrize("lost", ["up", "down"])
def test_taps_around_a_dropped_connection_land_once(open_app, server, lost):
    with Relay(server) as relay:
        screen = open_app(relay.url)
        screen.play(0)
        relay.stall([lost])
        screen.press(1, 2, "undo")
        relay.cut()
        screen.wait_for_connection(up=False)
        relay.resume()
        screen.wait_for_connection(up=True)
        screen.expect_board("OX.......")


def test_a_tap_made_offline_lands_on_reconnecting(screen, relay):
    screen.play(0)
    relay.cut()
    screen.wait_for_connection(up=False)
    screen.part(4).click()
    screen.expect_drawn("O...X....")
    relay.resume()
    screen.expect_board("O...X....")


REFUSE = "function () { throw new Error('refused') }"
FAILING_DECORATIONS = {
    "no audio": "delete window.AudioContext",
    "audio": f"window.AudioContext = {REFUSE}",
    "a tone": f"window.OscillatorNode = {REFUSE}",
    "a buzz": f"navigator.vibrate = {REFUSE}",
    "a mark": f"""Object.defineProperty(HTMLButtonElement.prototype, "dataset", {{
      get() {{ return this.closest(".st-key-board") ? ({REFUSE})() : {{}} }},
    }})""",
}


@pytest.mark.parametrize("name", FAILING_DECORATIONS)
def test_nothing_that_decorates_a_move_can_hold_up_the_taps(open_app, name):
    screen = open_app(
        stored=entry("tictactoe.v2.sound", "on"),
        prepare=lambda page: page.add_init_script(FAILING_DECORATIONS[name]),
    )
    screen.press(*O_WINS)
    screen.expect_board("OOOXX....")
    screen.expect_count(1)
    screen.page.close()
    assert {*screen.script_errors} == (set() if name == "no audio" else {"refused"})
    screen.script_errors.clear()


def break_scripts(page):
    """Streamlit loads an inline component's script from an object URL."""
    page.add_init_script("URL.createObjectURL = () => 'blob:missing'")


def test_the_game_plays_without_the_script(open_app):
    screen = open_app(prepare=break_scripts, ready=False)
    expect(screen.page.locator(".announcer")).not_to_be_attached()
    screen.play(*O_WINS)
    screen.expect_stored(1)
    screen.new_game()
    screen.play_computer("Unbeatable")
    screen.press(0)
    screen.expect_board("O...X....")
    screen.press("main-button", "restart-ok")
    screen.expect_board(".........")
    expect(screen.dialog).to_be_hidden()


def test_a_dialog_still_opens_when_the_run_that_drew_it_is_discarded(open_app):
    is_discarding = False

    def pass_on(socket, frame):
        nonlocal is_discarding
        if not is_discarding:
            socket.send(frame)
        else:
            is_discarding = not ends_whole_run(frame)

    def listen(socket):
        socket.connect_to_server().on_message(lambda frame: pass_on(socket, frame))

    screen = open_app(prepare=lambda page: page.route_web_socket("**/stream", listen))
    screen.play(4)
    is_discarding = True
    screen.press("main-button")
    expect(screen.dialog).to_be_visible()
    assert not is_discarding


def test_a_choice_stays_when_the_page_answers_before_it_hears_that_the_run_is_over(open_app):
    """Its message then has the values of widgets that the server has replaced."""

    def listen(socket):
        server, held = socket.connect_to_server(), []

        def from_server(frame):
            if held or (is_holding and ends_whole_run(frame)):
                held.append(frame)
            else:
                socket.send(frame)

        def from_page(frame):
            while held:
                socket.send(held.pop(0))
            server.send(frame)

        server.on_message(from_server)
        socket.on_message(from_page)

    is_holding = False
    screen = open_app(prepare=lambda page: page.route_web_socket("**/stream", listen))
    screen.play(0)
    is_holding = True
    for cell, choice in enumerate(("Easy", "Medium", "Computer", "You"), start=1):
        screen.choose(choice)
        screen.play(cell)
        screen.press("options")
        expect(screen.sheet.get_by_role("radio", name=choice)).to_be_checked()
        screen.press("options-done")


def test_a_run_that_a_press_cuts_short_leaves_nothing_of_the_mode_before(open_app):
    """Streamlit clears what a whole page no longer draws only when it hears that run end."""

    def listen(socket):
        server = socket.connect_to_server()
        server.on_message(lambda frame: ends_whole_run(frame) or socket.send(frame))

    screen = open_app(prepare=lambda page: page.route_web_socket("**/stream", listen))
    entries = ["Done", "Invite a friend", "Learn to never lose", "Your results", "Language"]
    for _ in range(2):
        screen.press("options", "practice")
        expect(screen.part("practice-progress")).to_be_visible()
        screen.press("main-button", "hint", "options")
        expect(screen.sheet.get_by_role("button")).to_have_text(entries)
        expect(screen.sheet.get_by_role("radio")).to_have_count(0)
        screen.press("options-done", "leave")
        expect(screen.part("practice-progress")).to_be_hidden()
        screen.press("main-button", "options")
        expect(screen.sheet.get_by_role("button")).to_have_text(entries)
        expect(screen.sheet.get_by_role("radio")).to_have_count(8)
        expect(screen.button("leave")).to_be_hidden()
        screen.press("options-done")


def test_a_tap_after_the_winning_move_is_never_painted(screen, relay):
    relay.stall()
    screen.press(*O_WINS, 8)
    screen.expect_drawn("OOOXX....")
    relay.resume()
    screen.expect_board("OOOXX....")


def test_taps_straight_after_start_new_game_land_in_the_new_game(screen, relay):
    screen.play(*O_WINS)
    relay.stall()
    screen.press("main-button", 4, 0)
    screen.expect_drawn("X...O....")
    relay.resume()
    screen.expect_board("X...O....")


def test_a_late_press_of_restart_game_leaves_the_computers_win_on_show(screen, relay):
    screen.play_computer("Unbeatable")
    screen.play(0, 1)
    relay.stall()
    screen.press(3, "main-button")
    relay.resume()
    screen.expect_board("OOXOX.X..")
    screen.press("review")  # it lands after the late press
    expect(screen.dialog).to_contain_text("of 6")
