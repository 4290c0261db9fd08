"""Random play through stalls and dropped connections. Too slow for CI: run `make stress`."""

import os
import random

import pytest
from playwright.sync_api import expect

from tests.support.relay import Relay
from tests.support.screen import STORED_GAMES, resend_after

SEEDS = range(int(os.environ.get("SEEDS", "40")))
MODES = [(), ("Easy",), ("Unbeatable", "Player 2")]
PAGE_KEYS = [f"cell-{cell}" for cell in range(9)] * 4 + ["main-button"] * 4
PAGE_KEYS += ["undo", "hint", "review"]
DIALOG_KEYS = ["restart-ok", "restart-cancel", "review-next", "review-previous", "try-again"]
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


def play_at_random(screen, rng):
    for _ in range(rng.randint(1, 12)):
        if rng.random() < 0.05:
            screen.page.keyboard.press("Escape")
        else:
            screen.page.evaluate(PRESS_ANY, [PAGE_KEYS, DIALOG_KEYS, rng.random()])
        screen.page.wait_for_timeout(rng.choice([0, 0, 20, 60, 200]))  # the player's pace


def disturb(relay, rng):
    if rng.random() < 0.1:
        relay.cut()
    else:
        relay.stall(rng.choice([(), ("up",), ("down",), ("up", "down")]))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_page_recovers_and_the_count_is_right(open_app, server, seed):
    rng = random.Random(seed)
    with Relay(server, round_trip=rng.choice([0, 0.1, 0.3])) as relay:
        screen = open_app(relay.url, prepare=resend_after(rng.choice([40, 150, 1500])))
        if mode := rng.choice(MODES):
            screen.play_computer(*mode)
        for _ in range(12):
            disturb(relay, rng)
            play_at_random(screen, rng)
            relay.resume()
            play_at_random(screen, rng)

        screen.wait_for_connection(up=True)
        expect(screen.pending).to_have_count(0)
        expect(screen.connection_notice).to_be_hidden()
        # A dialog holds the computer's reply back, so it must be on show if the reply is late.
        settled = """() => document.querySelector("[role=dialog]")
          || !document.querySelector(".st-key-status").textContent.includes("thinking")"""
        screen.page.wait_for_function(settled)
        screen.page.wait_for_function(TOTALS_AGREE)
