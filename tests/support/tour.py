"""A walk through every screen and dialog, by their keys alone, so in any language."""

import re

from playwright.sync_api import expect

from tests.support.positions import all_positions
from tests.support.screen import entry, record_entry, visit_entry
from tests.support.sequences import CIRCLE
from tictactoe import solver
from tictactoe.teaching import hints
from tictactoe.visit.exchange.stored import LANGUAGE_KEY

GAMES = {game.board.replace(" ", "."): game for game in all_positions()}
FORK = (4, 1, 0, 8, 6, 3, 2)
FIRST_TWO = {"chapter-0": 100_003, "chapter-1": 200_003}
ALL_BUT_THE_FINAL = FIRST_TWO | {f"trap-{number}": 100_003 for number in range(45)}
ALL_BUT_THE_LAST_GAME = ALL_BUT_THE_FINAL | {"held-O": 300_001}


def storage_for(code):
    return entry(LANGUAGE_KEY, code) | record_entry(ALL_BUT_THE_LAST_GAME) | visit_entry(120)


def screens(screen, open_friend):
    """Yields each one's name while it is on show."""
    for part in (_one_screen, _course, _room, _guest):
        for name in part(screen, open_friend):
            _wait_for_the_run(screen)
            yield name


def _wait_for_the_run(screen):
    """Until it ends, what it has replaced is still in the page."""
    app = screen.page.locator(".stApp")
    expect(app).to_have_attribute("data-test-script-state", "notRunning")


def _open(screen, *keys, shows):
    screen.press(*keys)
    expect(screen.part(shows).first).to_be_visible()
    _wait_for_the_run(screen)


def _close(screen):
    screen.escape_dialog()
    expect(screen.dialog).to_be_hidden()


def _choose(screen, group, place):
    screen.click(screen.part(f"choose-{group}").locator("label:has(input)").nth(place))


def _one_screen(screen, _):
    yield "opening"
    screen.play(*FORK[:3])
    screen.press("hint")
    expect(screen.part("sentence")).to_be_visible()
    yield "hint"
    _open(screen, "main-button", shows="restart-cancel")
    yield "restart"
    _close(screen)
    screen.play(*FORK[3:])
    yield "result"
    _open(screen, "review", shows="show-me")
    yield "review"
    _close(screen)
    _open(screen, "options", "record", shows="erase")
    yield "record"
    _open(screen, "erase", shows="erase-ok")
    yield "erase"
    screen.press("erase-cancel", "close")
    expect(screen.dialog).to_be_hidden()
    _open(screen, "options", "language", shows="language-en")
    yield "languages"
    _close(screen)
    _open(screen, "options", shows="record")
    yield "options for two"
    _choose(screen, "opponent", 3)
    screen.press("options-done", "main-button")
    screen.expect_drawn(".........")
    screen.play(0, 1)
    screen.page.reload()
    expect(screen.button("resume")).to_be_visible()
    yield "resume"
    screen.press("resume")
    screen.expect_drawn("OOX.X....")
    yield "computer"
    screen.play(3)
    yield "loss"


def _course(screen, _):
    _open(screen, "options", "practice", shows="course-map")
    yield "final"
    _open(screen, "course-map", shows="chapter-6")
    yield "map"
    _open(screen, "share-chapter-3", shows="invite-link")
    yield "a chapter's link"
    screen.press("close", "chapter-4")
    screen.expect_drawn("OX.......")
    yield "before an example"
    screen.press(3)
    screen.expect_drawn("OX.OO.X..")
    yield "example"
    screen.press("main-button")
    expect(screen.button("hint")).to_be_visible()
    yield "question"
    game = GAMES[screen.board]
    screen.play(next(cell for cell in game.legal_moves if cell not in solver.best_moves(game)))
    yield "answer"
    screen.press(hints.square(game))
    expect(screen.page.locator(".signs .right")).to_be_attached()
    yield "correction"
    screen.press("course-map", "chapter-6")
    screen.expect_drawn(".........")
    screen.press("main-button")
    expect(screen.part("board")).to_contain_text("O")
    for _move in range(4):
        screen.play(solver.best_moves(GAMES[screen.board])[0])
    expect(screen.button("course-dare")).to_be_visible()
    yield "prize"
    _close(screen)
    yield "finished"
    screen.press("leave")
    expect(screen.button("leave")).to_be_hidden()


def _room(screen, open_friend):
    screen.press("options")
    _choose(screen, "game", 1)
    _choose(screen, "opponent", 3)
    expect(screen.part("choose-side").locator("input").first).to_be_enabled()
    _open(screen, "options-invite", shows="invite-link")
    yield "invitation"
    friend = open_friend(screen.part("invite-link").text_content())
    expect(screen.dialog).to_be_hidden()
    for number, cell in enumerate(CIRCLE[:6]):
        mover = (screen, friend)[number % 2]
        expect(mover.part("board").locator("button", has_text=re.compile("[OX]"))).to_have_count(
            number
        )
        mover.play(cell)
    friend.press("main-button", "restart-ok")
    expect(screen.button("request-accept")).to_be_visible()
    yield "request"
    _open(screen, "options", "record", shows="dialog-record .st-key-request-accept")
    yield "request over a dialog"
    _close(screen)
    friend.press("leave")
    expect(screen.button("main-button")).to_be_hidden()
    yield "away"
    _open(screen, "show-link", shows="invite-message")
    yield "message"
    link = screen.part("invite-link").text_content()
    _close(screen)
    open_friend(link).press("claim-own-seat")
    expect(screen.button("lock-seat")).to_be_visible()
    yield "another browser"
    _open(screen, "lock-seat", shows="lock-seat-ok")
    yield "lock"
    _close(screen)
    _open(screen, "leave", shows="your-games")
    _open(screen, "options", shows="options-your-games")
    yield "options"
    _open(screen, "options-your-games", shows="end-game-0")
    yield "games"
    _open(screen, "end-game-0", shows="end-game-ok")
    yield "end"
    screen.press("end-game-cancel", "close")
    expect(screen.dialog).to_be_hidden()


def _guest(screen, open_friend):
    host = open_friend(screen.page.url)
    screen.page.goto(host.invite())
    host.expect_sentence("Your friend is here")
    yield "guest"
    host.play(0)
    screen.expect_drawn("O........")
    yield "guest's turn"
    host.set_hidden(True)
    screen.play(3)
    expect(screen.button("pass-turn")).to_be_visible()
    yield "send"
    screen.press("pass-turn", "invite-copy", "close")
    screen.wait_until_closing_is_heard()
    yield "waiting"
    host.set_hidden(False)
    for mover, waiter, cell in ((host, screen, 1), (screen, host, 4), (host, screen, 2)):
        mover.play(cell)
        expect(waiter.button(cell)).to_contain_text(re.compile("[OX]"))
    yield "friend wins"
    _open(screen, "main-button", shows="request-withdraw")
    yield "asking"
    host.set_hidden(True)
    expect(screen.button("request-withdraw")).to_be_hidden()
    yield "lapsed"
    screen.press("main-button")
    screen.expect_drawn(".........")
    screen.play(4)
    expect(screen.part("row").locator(".st-key-main-button")).to_be_visible()
    yield "send a rematch"
    _open(screen, "pass-turn", shows="invite-message")
    yield "a rematch's message"
    _close(screen)
    _open(screen, "options", shows="options-invite")
    yield "options with a friend"
    screen.press("options-done")
    host.press("options", "options-your-games", "end-game-0", "end-game-ok")
    expect(screen.button("invite")).to_be_visible()
    yield "ended"
