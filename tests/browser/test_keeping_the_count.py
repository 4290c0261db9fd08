import json
import random
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.screen import (
    FILL_STORAGE,
    STORAGE_FRAMES,
    STORED_GAMES,
    Screen,
    block_storage,
    entry,
    visit_entry,
)
from tests.support.sequences import O_WINS
from tests.support.server import ROOT


def test_the_count_survives_quitting_the_browser(playwright, server, tmp_path):
    for count in (0, 1):
        options = chromium.launch_options(playwright)
        with playwright.chromium.launch_persistent_context(tmp_path, **options) as profile:
            screen = Screen(profile.new_page())
            screen.page.goto(server.url)
            screen.expect_count(count)
            screen.play(*O_WINS)
            screen.expect_stored(count + 1)


def test_games_followed_at_once_by_a_new_game_are_counted_once_and_stored(screen):
    for games in (1, 2, 3):
        screen.press(*O_WINS)
        screen.expect_status("Player 1 Wins")
        screen.press("main-button")
        screen.expect_count(games)
        screen.expect_board(".........")
    screen.expect_stored(3)
    assert all(key.startswith("tictactoe.") for key in screen.storage)


def test_two_tabs_add_up_in_turn_and_together(open_app, screen):
    tabs = [screen, open_app(beside=screen)]
    for games, tab in enumerate(tabs, start=1):
        tab.play(*O_WINS)
        tab.expect_count(games)
        tab.new_game()
        tab.play(*O_WINS[:-1])
    for tab in tabs:
        tab.button(O_WINS[-1]).dispatch_event("click")
    screen.expect_stored(4)
    for tab in tabs:
        tab.expect_count(4)


def test_blocked_storage(open_app):
    screen = open_app(prepare=block_storage)
    screen.expect_count(None)
    board = screen.part("board").bounding_box()
    for games in (1, 2):
        screen.play(*O_WINS)
        screen.expect_count(games)
        expect(screen.unsaved_note).to_be_visible()
        screen.new_game()
    assert screen.part("board").bounding_box() == board


def test_full_storage_catches_up_once_there_is_room(open_app):
    screen = open_app(stored=visit_entry(2))
    screen.page.evaluate(FILL_STORAGE)
    screen.play(*O_WINS)
    expect(screen.unsaved_note).to_be_visible()
    screen.expect_count(3)
    screen.page.evaluate("localStorage.removeItem('filler-0')")
    screen.new_game()
    screen.play(*O_WINS)
    screen.expect_stored(4)
    expect(screen.unsaved_note).to_be_hidden()


def test_garbage_and_newer_formats_are_ignored_and_left_alone(open_app):
    stored = visit_entry(2) | {"tictactoe.v1.games.00000000ffff": "{broken"}
    for visit, value in enumerate([-3, True, [1], "<img src=x>", 10**400, 10**9, "9" * 10**6], 1):
        stored |= visit_entry(value, visit)
    stored |= entry("tictactoe.v1.options", "<b>easy</b> O")
    stored |= entry("tictactoe.v2.games.000000000000", 7) | entry("tictactoe.v2.options", "hard")
    screen = open_app(stored=stored)
    screen.expect_count(2)
    screen.play(*O_WINS)
    screen.expect_count(3)
    assert screen.storage.items() > stored.items()


def test_two_visitors_see_nothing_of_each_other(open_app):
    first, second = open_app(), open_app()
    first.play(*O_WINS)
    first.expect_count(1)
    second.play(8)
    second.expect_board("........O")
    second.expect_count(0)
    first.expect_board("OOOXX....")


def test_five_thousand_visits(open_app):
    history = {key: text for n in range(5000) for key, text in visit_entry(3, n).items()}
    screen = open_app(stored=history)
    screen.expect_count(15_000)
    screen.play(*O_WINS)
    screen.expect_stored(15_001)


def test_the_frame_of_streamlit_local_storage_loads_with_the_first_result_and_writes_it(screen):
    screen.page.evaluate("""() => {
      addEventListener("storage", ({ key }) => (window.byFrame ??= key));
      Storage.prototype.setItem = () => {};  // or the page's own write would be first
    }""")
    fetched = []
    screen.page.on("request", lambda request: fetched.append(request.url))
    screen.play(*O_WINS[:-1])
    assert [url for url in fetched if "streamlit_local_storage" in url] == []
    screen.play(O_WINS[-1])
    screen.page.wait_for_function("window.byFrame?.startsWith('tictactoe.v1.games.')")


def test_games_are_stored_though_the_writers_frame_never_loads(open_app):
    def lose_frame(page):
        page.route(STORAGE_FRAMES, lambda route: route.abort())

    screen = open_app(stored=visit_entry(20), prepare=lose_frame)
    for _ in range(3):
        screen.new_game()
        screen.play(*O_WINS)
    expect(screen.unsaved_note).to_be_hidden()
    screen.page.reload()
    screen.expect_count(23)


def test_another_tabs_game_shows_at_once_and_leaves_the_dialog_open(open_app, screen):
    screen.play(4)
    screen.press("main-button")
    dialog = screen.dialog.element_handle()
    open_app(beside=screen).play(*O_WINS)
    screen.expect_count(1)
    assert dialog.is_visible()
    screen.press("restart-ok")
    screen.expect_board(".........")


def test_other_apps_keys_have_no_effect_and_never_leave_the_browser(open_app):
    foreign = {
        "key": "SECRET",
        "deep": "[" * 1500 + "]" * 1500,
        "big": "SECRET" + "\x01" * 4_000_000,
    }
    sent = []

    def record(page):
        page.on("websocket", lambda socket: socket.on("framesent", lambda f: sent.append(f)))

    screen = open_app(stored=visit_entry(2) | foreign, prepare=record)
    screen.expect_count(2)
    screen.play(*O_WINS)
    screen.expect_count(3)
    screen.expect_stored(3)
    assert sent
    assert not any(b"SECRET" in frame for frame in sent)
    lengths = screen.page.evaluate(
        "keys => keys.map(k => localStorage.getItem(k).length)", [*foreign]
    )
    assert lengths == [len(text) for text in foreign.values()]


def test_a_game_is_stored_by_the_time_that_anything_shows_its_result(open_app, screen):
    screen.play(*O_WINS[:-1])
    screen.page.evaluate(f"""new MutationObserver(() => {{
      const shown = document.querySelector(".st-key-screen").textContent;
      if (/Player 1 Wins|finished: 1|winning line/.test(shown))
        window.storedThen ??= [{STORED_GAMES}];
    }}).observe(document.body, {{ childList: true, characterData: true, subtree: true }})""")
    screen.press(O_WINS[-1])
    assert screen.page.wait_for_function("window.storedThen").json_value() == [1]
    screen.page.close()
    open_app(beside=screen).expect_count(1)


def choose_language(screen, code):
    screen.press("options", "language", f"language-{code}")
    expect(screen.dialog).to_be_hidden()


@pytest.mark.parametrize(
    ("key", "choose", "texts"),
    [
        ("tictactoe.v4.language", choose_language, {"es": "es", "fr": "fr"}),
        ("tictactoe.v1.options", Screen.choose, {"Easy": "easy O", "Medium": "medium O"}),
    ],
    ids=["language", "opponent"],
)
def test_the_last_choice_in_any_tab_wins(open_app, screen, key, choose, texts):
    tabs = [*zip((screen, open_app(beside=screen)), texts.items(), strict=True)]
    for tab, (choice, text) in tabs * 2:
        choose(tab, choice)
        tab.page.wait_for_function(
            "([key, text]) => localStorage[key] === text", arg=[key, entry(key, text)[key]]
        )
    screen.play(4)  # a run that is no choice writes none
    assert screen.storage[key] == entry(key, text)[key]


BAD_TEXTS = ["\ud800", "x\udfff", "-->", "]>", "</style>", "'\"&<i>", "\0" * 19_000, "é" * 30_000]
BAD_VALUES = [*BAD_TEXTS, "", None, True, -1, 1e308, [], [[]], {"toString": 1}, {"constructor": 1}]
FILL_STORAGES = """text => {
  const [local, session] = JSON.parse(text);
  Object.assign(localStorage, local);
  Object.assign(sessionStorage, session);
}"""


def spoil(value, rng):
    """The value with one part of it, or the whole, replaced by something bad."""
    if isinstance(value, dict | list) and value and rng.random() < 0.7:
        place = rng.choice([*value] if isinstance(value, dict) else range(len(value)))
        value[place] = spoil(value[place], rng)
        return value
    if isinstance(value, str) and rng.random() < 0.5:
        return value + rng.choice(BAD_TEXTS)
    return rng.choice(BAD_VALUES)


def spoilt_storage(rng):
    """Every key of every format, each with a bad value, and each kind of key with a bad name."""
    samples = [json.loads(path.read_text()) for path in sorted(ROOT.glob("tests/fixtures/stor*"))]
    stored = {key: text for sample in samples for key, text in sample.get("local", sample).items()}
    local = {}
    for key, text in stored.items():
        local |= entry(key, spoil(json.loads(text)[key], rng))
        local[key + rng.choice(BAD_TEXTS[:6])] = text
        local |= entry(key + rng.choice(BAD_TEXTS[:6]), json.loads(text)[key])
    sessions = [sample["session"] for sample in samples if "session" in sample]
    match = json.loads(rng.choice(sessions)["tictactoe.v2.match"])
    links = [sample["link"] for sample in samples if "link" in sample]
    session = {
        "tictactoe.v2.match": json.dumps(spoil(match, rng), ensure_ascii=False),
        "tictactoe.v4.link": rng.choice([*links, ""]) + rng.choice(BAD_TEXTS),
    }
    return local, session


def rooms_holding(copy, count):
    keys = [f"tictactoe.v4.room.{number:020x}" for number in range(count)]
    return {key: entry(key, {"copy": copy})[key] for key in keys}


def expect_a_game_to_count_beside(screen, local, session):
    screen.page.goto(urljoin(url := screen.page.url, "/_stcore/health"))
    screen.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    screen.page.evaluate(FILL_STORAGES, json.dumps([local | visit_entry(1000), session]))
    screen.page.goto(url)
    screen.expect_count(1000)
    screen.press(*O_WINS)
    screen.expect_count(1001)
    screen.page.reload()
    screen.expect_count(1001)


@pytest.mark.parametrize(
    ("local", "session"),
    [
        (entry("tictactoe.v4.language", "\ud800"), {}),
        ({}, {"tictactoe.v4.link": "-->"}),
        ({}, {"tictactoe.v2.match": "\0" * 19_000}),
        (rooms_holding("\0" * 1500, 200), {}),
        (rooms_holding("x" * 1500, 200), {}),
    ],
    ids=[
        "half a character",
        "the end of a comment",
        "long once escaped",
        "escaped rooms",
        "many rooms",
    ],
)
def test_a_bad_value_is_ignored_and_the_rest_work(screen, local, session):
    expect_a_game_to_count_beside(screen, local, session)


@pytest.mark.parametrize("seed", range(6))
def test_a_game_counts_whatever_is_stored_under_our_keys(screen, seed):
    expect_a_game_to_count_beside(screen, *spoilt_storage(random.Random(seed)))
