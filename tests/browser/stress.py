"""Random play through stalls, dropped connections and dying servers: `make stress`."""

import os
import random

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import checked_server
from tests.browser.test_playing_by_message import pass_turn
from tests.support.relay import Relay
from tests.support.screen import STORED_GAMES, take_turns
from tictactoe.rules import Game

SEEDS = range(int(os.environ.get("SEEDS", "10")))
MODES = [(), ("Easy",), ("Unbeatable", "Computer")]
PAGE_KEYS = [f"cell-{cell}" for cell in range(9)] * 4 + ["main-button"] * 4
PAGE_KEYS += ["undo", "hint", "review", "show-link"]
PAGE_KEYS += ["request-accept", "request-decline", "request-withdraw", "pass-turn"]
DIALOG_KEYS = ["restart-ok", "restart-cancel", "review-next", "review-previous", "try-again"]
DIALOG_KEYS += ["show-me"]
# The dice choose among the buttons that a finger could reach at that moment.
PRESS_ANY = """([pageKeys, dialogKeys, dice]) => {
  const keys = document.querySelector("[role=dialog]") ? dialogKeys : pageKeys;
  const buttons = keys.map(key => document.querySelector(`.st-key-${key} button`)).filter(Boolean);
  buttons[Math.floor(dice * buttons.length)]?.click();
}"""
TOTALS_AGREE = f"""() => {{
  const stored = {STORED_GAMES};
  const scored = [...document.querySelectorAll(".st-key-score b")]
    .reduce((sum, score) => sum + Number(score.textContent), 0);
  const shown = document.querySelector(".st-key-games-finished p").textContent;
  return scored === stored && shown === `Games finished: ${{stored}}`;
}}"""
WATCH_FOR_A_FALL = f"""() => {{
  let most = 0;
  setInterval(() => {{
    const stored = {STORED_GAMES};
    window.hasFallen ||= stored < most;
    most = stored;
  }}, 20);
}}"""


def play_at_random(screen, rng):
    for _ in range(rng.randint(1, 12)):
        if rng.random() < 0.05:
            screen.page.keyboard.press("Escape")
        else:
            screen.page.evaluate(PRESS_ANY, [PAGE_KEYS, DIALOG_KEYS, rng.random()])
        screen.page.wait_for_timeout(rng.choice([0, 0, 20, 60, 200]))  # the player's pace


def disturb(relay, servers, rng, meanwhile):
    dice = rng.random()
    if dice < 0.15:
        for _ in range(rng.choice([1, 2])):  # the second kill meets a session just restored
            for server in servers:
                server.stop()
            meanwhile()
            for server in servers:
                server.start()
            meanwhile()
    elif dice < 0.3:
        relay.swap(rng.choice(servers))
    elif dice < 0.4:
        relay.cut()
    else:
        relay.stall(rng.choice([(), ("up",), ("down",), ("up", "down")]))
    meanwhile()
    relay.resume()
    meanwhile()


def expect_settled(screen):
    screen.wait_for_connection(up=True)
    expect(screen.pending).to_have_count(0)
    expect(screen.connection_notice).to_be_hidden()
    screen.page.wait_for_function(TOTALS_AGREE)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_page_recovers_and_the_count_is_right(open_app, own_server, seed):
    rng = random.Random(seed)
    with checked_server() as other, Relay(own_server, rng.choice([0, 0.1, 0.3])) as relay:
        screen = open_app(relay.url)
        if mode := rng.choice(MODES):
            screen.play_computer(*mode)
        screen.page.evaluate(WATCH_FOR_A_FALL)
        for _ in range(10):
            disturb(relay, (own_server, other), rng, lambda: play_at_random(screen, rng))
            if rng.random() < 0.5:
                expect_settled(screen)
        expect_settled(screen)
        assert not screen.page.evaluate("window.hasFallen")


@pytest.mark.parametrize("seed", SEEDS)
def test_friends_end_up_with_one_board_and_one_count(open_app, own_server, seed):
    rng = random.Random(seed)
    with Relay(own_server, rng.choice([0, 0.1, 0.3])) as relay:
        host = open_app(relay.url)
        friends = host, open_app(host.invite())
        take_turns(*friends, 0, 4)

        def both_play():
            for screen in rng.sample(friends, 2):
                play_at_random(screen, rng)

        for screen in friends:
            screen.page.evaluate(WATCH_FOR_A_FALL)
        for _ in range(10):
            disturb(relay, (own_server,), rng, both_play)
            if rng.random() < 0.5:
                for screen in friends:
                    expect_settled(screen)
        for screen in friends:
            expect_settled(screen)
            screen.expect_board(friends[1].board)
            screen.expect_stored(friends[1].page.evaluate(STORED_GAMES))
            assert not screen.page.evaluate("window.hasFallen")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_by_message_with_a_new_server_before_every_move(open_app, own_server, seed):
    rng, game = random.Random(seed), Game()
    mover, waiter = open_app(own_server.url), open_app(own_server.url)
    waiter.page.goto("about:blank")
    mover.invite()
    while not game.is_over:
        game = game.play(rng.choice(game.legal_moves))
        mover.play(game.moves[-1])
        mover, waiter = pass_turn(mover, waiter, own_server), mover
        mover.expect_board(game.board.replace(" ", "."))
    mover.expect_stored(1)
    waiter.page.goto(mover.page.url)
    waiter.expect_count(1)
