"""Every screen in every language."""

import io
import re
import time
from contextvars import copy_context
from itertools import combinations, starmap

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.support import sentences, tour
from tests.support.geometry import (
    CONTROLS,
    SCROLLING,
    SIZES,
    box,
    contains,
    filled,
    overlap,
    pixel,
    settle,
)
from tests.support.pages import Page
from tests.support.positions import seeded_vanishing_game, unfinished_positions
from tests.support.screen import entry, record_entry, visit_entry
from tests.support.sequences import O_WINS, SIXTY
from tests.support.server import Server, copy_project
from tictactoe import practice
from tictactoe.play.preferences import OPTIONS_KEY
from tictactoe.rooms.store import MemoryStore
from tictactoe.teaching import chapters, explanations, hints, lessons, tactics
from tictactoe.vanishing import VanishingGame
from tictactoe.visit.common.view import rule_to_show
from tictactoe.visit.exchange.stored import LANGUAGE_KEY
from tictactoe.visit.online import search, words
from tictactoe.words import language
from tictactoe.words.language import _

SMALLEST = {"width": 320, "height": 568}
TIGHTEST = [(320, 568), (844, 390)]  # upright, and on its side
# An iPhone's notch and home indicator, upright and on its side.
INSETS = {
    (390, 844): {"left": 0, "top": 47, "right": 0, "bottom": 34},
    (844, 390): {"left": 47, "top": 0, "right": 47, "bottom": 21},
}
# Texts on the top layer that leave the screen or their button, or lie on another.
CUT_OFF = """() => {
  const layer = document.querySelector("[role=dialog]") ?? document.querySelector(".st-key-screen");
  const unseen = ".unseen, .st-key-board, .st-key-replay button, .st-key-review-move,"
    + " .st-key-invite-link, .st-key-leave, .st-key-trophy, .st-key-review-steps button,"
    + " [class*=share-chapter]";
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT), lines = [], faults = [];
  while (walker.nextNode()) {
    const text = walker.currentNode, range = new Range(), parent = text.parentElement;
    if (!text.data.trim() || parent.closest(unseen) || !parent.checkVisibility()) continue;
    range.selectNodeContents(text);
    const frames = "button, label, li, .st-key-practice-progress, .st-key-box, .st-key-request";
    const frame = (parent.closest(frames) ?? layer).getBoundingClientRect();
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const middle = (top + bottom) / 2;
      if (left < Math.max(0, frame.left) - 1 || right > Math.min(innerWidth, frame.right) + 1
        || middle < frame.top || middle > frame.bottom) faults.push(text.data);
      if (lines.some(line => line.left < right - 1 && left < line.right - 1
        && Math.abs(line.middle - middle) < 9)) faults.push(text.data);
      lines.push({ left, right, middle });
    }
    const neighbour = document.querySelector(".st-key-options").getBoundingClientRect();
    const own = parent.closest(".st-key-row button")?.getBoundingClientRect();
    if (own && own.left < neighbour.right - 1 && neighbour.left < own.right - 1) {
      faults.push(text.data);
    }
    for (let part = parent; part.closest("button"); part = part.parentElement) {
      if (part.scrollWidth > part.clientWidth + 1 && part.clientWidth) faults.push(text.data);
    }
  }
  return faults;
}"""
ALL_WORDS = """() => [document.title, document.body.innerText,
  ...[...document.querySelectorAll(":is(.st-key-screen, [role=dialog]) :is([aria-label], [alt])")]
    .filter(part => !part.matches("[aria-labelledby]"))
    .map(part => part.getAttribute("aria-label") ?? part.alt),
].join(" ").replace(/http\\S+/, "")"""
# The texts that would make this paragraph taller than `height`. Copies need only one layout.
TOO_LONG = """(paragraph, [texts, height]) => {
  const copies = texts.map(text => Object.assign(paragraph.cloneNode(), { textContent: text }));
  paragraph.after(...copies);
  const found = texts.filter((_, place) => copies[place].offsetHeight > height);
  copies.forEach(copy => copy.remove());
  return found;
}"""
STREAMLITS_OWN = ["[data-testid=stToast]", "[data-testid=stHeader]"]
WHOLE_PAGE_RULES = ["region", "landmark-one-main", "meta-viewport"]  # Streamlit makes the page


def violations(screen):
    options = {"rules": {rule: {"enabled": False} for rule in WHOLE_PAGE_RULES}}
    found = Axe().run(screen.page, {"exclude": STREAMLITS_OWN}, options).response["violations"]
    return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]


def outside_the_safe_area(screen):
    devtools, found = screen.page.context.new_cdp_session(screen.page), []
    for (width, height), insets in INSETS.items():
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        screen.page.set_viewport_size({"width": width, "height": height})
        settle(screen)
        safe = insets["left"], insets["top"], width - insets["right"], height - insets["bottom"]
        controls = screen.page.evaluate(CONTROLS)
        found += [(width, text) for text, place in controls if not contains(safe, place)]
        found += [(width, part) for part in screen.page.evaluate(SCROLLING)]
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    return found


def open_in(open_app, code, *url):
    screen = open_app(*url, stored=tour.storage_for(code), viewport=SMALLEST)
    expect(screen.page.locator("html")).to_have_attribute("lang", code.replace("_", "-"))
    return screen


@pytest.mark.parametrize("code", language.CODES)
def test_every_screen_fits_with_at_most_one_filled_button_and_passes_axe(open_app, code):
    screen, faults = open_in(open_app, code), []
    is_thorough = code in ("en", "ar")  # one language for each direction
    for name in tour.screens(screen, open_app):
        if code == "en":
            faults += [(name, fault) for fault in outside_the_safe_area(screen)]
        for width, height in reversed(SIZES if is_thorough else TIGHTEST):
            screen.page.set_viewport_size({"width": width, "height": height})
            settle(screen)
            found = screen.page.evaluate(CUT_OFF) + screen.page.evaluate(SCROLLING)
            faults += [(name, width, fault) for fault in found]
        found = filled(screen)[1:] + (violations(screen) if is_thorough else [])
        faults += [(name, fault) for fault in found]
    assert faults == []


@pytest.mark.parametrize("code", language.CODES[1:])
def test_a_guests_welcome_fits_beside_the_offer_of_english(open_app, server, code):
    host = Page(MemoryStore(), now=int(time.time())).press("invite", "invite-cancel")
    guest = open_app(server.url + host.link, locale=code.replace("_", "-"), viewport=SMALLEST)
    expect(guest.button("language-offer")).to_have_text("English")
    guest.expect_sentence("O")
    assert guest.page.evaluate(CUT_OFF) == []


@pytest.mark.parametrize("code", language.CODES)
def test_the_question_of_who_you_are_fits_beside_another_control(open_app, server, code):
    host = Page(MemoryStore(), now=int(time.time())).press("invite", "invite-cancel", 4)
    guest = Page(host.store, host.code, now=host.now).press(0)
    screen = open_app(server.url + guest.link, locale=code.replace("_", "-"), viewport=SMALLEST)
    expect(screen.button("claim-own-seat")).to_be_visible()
    assert screen.page.evaluate(CUT_OFF) + screen.page.evaluate(SCROLLING) == []


def labels_in(code):
    """Of the offers that can meet on the opening screen, and of those after a game."""
    language.speak(code)
    turns = [
        language.ngettext("Your turn in {count} game", "Your turn in {count} games", n)
        for n in (1, 2, 20)
    ]
    opening = ["Resume", "Continue the course", "Your games", "Play the computer", "Two players"]
    opening = [*map(_, (*opening, "Try Vanishing", "Invite a friend"))]
    threes = [trio for turn in turns for trio in combinations([turn, *opening], 3)]
    learn = [_("Learn: {chapter}", chapter=_(title)) for title in chapters.TITLES[:-1]]
    tries = [_("Try Vanishing"), *(_("Try {level}", level=_(name)) for name in ("Easy", "Medium"))]
    return threes, [(_("Review"), one, other) for one in learn for other in tries]


@pytest.mark.parametrize("code", language.CODES)
def test_any_three_controls_fit_the_row(open_app, code):
    opening, after_a_game = copy_context().run(labels_in, code)
    too_long = f"""(row, trios) => trios.filter(labels => {{
      row.querySelectorAll("p").forEach((line, place) => (line.textContent = labels[place]));
      return ({CUT_OFF})().length > 0;
    }})"""

    def assert_all_fit(trios):
        for width, height in (*TIGHTEST, (568, 320)):
            screen.page.set_viewport_size({"width": width, "height": height})
            assert (width, screen.part("row").evaluate(too_long, trios)[:3]) == (width, [])

    stored = tour.storage_for(code) | entry(OPTIONS_KEY, "unbeatable O")
    screen = open_app(
        stored=stored | record_entry({"unbeatable-losses-streak": 100_001}, 1), viewport=SMALLEST
    )
    expect(screen.part("row").get_by_role("button")).to_have_count(3)
    assert_all_fit(opening)
    screen.play(0, 1, 3)
    expect(screen.button("easier")).to_be_visible()
    assert_all_fit(after_a_game)


def one_for_each_text(cases, say):
    return [*{say(*case): case for case in cases}.values()]


def judgement(game, cell):
    lesson = lessons.judge(game, cell)
    return lesson.headline, lesson.cause


def explanation(game, number):
    lesson = explanations.explain(game, number, _("the computer"))
    return lesson.headline, lesson.cause, lesson.rule


ASKED = (*practice.positions(), *chapters.drills(0), *chapters.drills(1))


@pytest.fixture(scope="module")
def coachs_cases():
    """Answers, hints and reviewed moves: one for each thing that the coach says in English."""
    turned = [practice.turned(game, symmetry) for game in ASKED for symmetry in range(8)]
    finished = [*map(seeded_vanishing_game, range(150))]
    for game in unfinished_positions()[::9]:
        while not game.is_over:
            game = game.play(game.legal_moves[len(game.moves) % 2 - 1])
        finished.append(game)
    answers = [(game, cell) for game in turned for cell in game.legal_moves]
    moves = [(game, number + 1) for game in finished for number in range(len(game.moves))]
    return (
        one_for_each_text(answers, judgement),
        one_for_each_text(zip(unfinished_positions()), hints.sentence),
        one_for_each_text(moves, explanation),
    )


def sentences_in(code, answers, hinted, moves):
    language.speak(code)
    shown = [*map(chapters.question, ASKED), *(chapter.example for chapter in chapters.TOPICS)]
    shown += [lessons.correction(ASKED[0]), *(topic.before_example for topic in chapters.TOPICS)]
    said = [*starmap(judgement, answers), *((one.headline, one.cause) for one in shown)]
    headlines, causes = map(set, zip(*said, strict=True))
    causes |= {_(chapters.ORDER), *(_("Hint: {rule}", rule=_(r.text)) for r in tactics.RULES)}
    lines = {*starmap(hints.sentence, hinted)}
    about_offers = (text for text in sentences.in_the_code() if "only three marks" in text)
    lines |= {_(text, run=100) for text in about_offers}
    lines |= {rule_to_show(VanishingGame(SIXTY[:moves])).text for moves in (59, 60)}
    lines |= {*map(_, (*search.NOTICES.values(), *words.NOTICES.values()))}
    return said, [*headlines], [*causes], [*lines], [*starmap(explanation, moves)]


@pytest.mark.parametrize("code", language.CODES)
def test_every_sentence_of_the_coach_fits_its_place(open_app, coachs_cases, code):
    said, headlines, causes, lines, reviews = copy_context().run(sentences_in, code, *coachs_cases)
    screen = open_in(open_app, code)
    headline, sentence = (screen.part(key).locator("p") for key in ("status", "sentence"))

    def space():
        return screen.part("box").bounding_box()["height"] - headline.bounding_box()["height"] - 2

    too_many_words = "word " * 60  # to show that the measure can fail
    assert sentence.evaluate(TOO_LONG, [[*lines, too_many_words], space()]) == [too_many_words]
    screen.press("next-step")
    expect(screen.part("sentence")).to_be_visible()
    assert headline.evaluate(TOO_LONG, [headlines, 36]) == []
    assert sentence.evaluate(TOO_LONG, [causes, space()]) == []
    overflows = """(box, lessons) => lessons.filter(texts => {
      box.querySelectorAll("p").forEach((line, place) => (line.firstChild.data = texts[place]));
      return box.scrollHeight > box.clientHeight;
    })"""
    for width, height in ((720, 568), (1024, 768), (1280, 720)):  # where a lesson stands large
        screen.page.set_viewport_size({"width": width, "height": height})
        assert screen.part("box").evaluate(overflows, said)[:3] == [], width
    between_clouds_controls = screen.page.add_style_tag(content=":root{--header:3rem;--badge:46px}")
    assert screen.part("box").evaluate(overflows, said)[:3] == []
    between_clouds_controls.evaluate("style => style.remove()")
    screen.page.set_viewport_size(SMALLEST)
    screen.press("leave")
    expect(screen.button("leave")).to_be_hidden()
    screen.press(*tour.FORK)
    screen.press("review")
    expect(screen.button("show-me")).to_be_visible()
    too_tall = """(verdict, reviews) => reviews.filter(texts => {
      verdict.querySelectorAll("p").forEach((line, place) => (line.textContent = texts[place]));
      return verdict.closest("[role=dialog]").offsetHeight > innerHeight - 12;
    })"""
    assert screen.part("review-verdict").evaluate(too_tall, reviews)[:3] == []


def test_one_file_adds_a_language_that_leaves_no_english_and_stays_text(open_app, tmp_path):
    sentences.write_pseudo_catalogue(copy_project(tmp_path) / "tictactoe/words/locale")
    own_names = sentences.english_words(" ".join(map(language.own_name, language.CODES)))
    with Server(cwd=tmp_path) as server:
        screen = open_in(open_app, "eo", server.url)
        screen.page.set_viewport_size({"width": 768, "height": 1024})
        for name in tour.screens(screen, open_app):
            text = screen.page.evaluate(ALL_WORDS).replace("\\", "")  # of a radio's spoken name
            assert sentences.english_words(text) - own_names == set(), name
            assert text.count("*<") == text.count(">*") == text.count("<"), name


def test_a_link_opens_in_the_browsers_language_and_english_is_one_tap_away(open_app, server):
    host = open_app()
    link = host.invite()
    guest = open_app(link, locale="es-MX", viewport=SMALLEST)
    guest.expect_sentence("Un amigo te invita")
    host.play(4)
    guest.expect_status("Toca una casilla para jugar")
    host.expect_status("Your friend's turn")
    guest.page.goto(server.url)
    expect(guest.button("language-offer")).to_have_text("Español")
    guest.expect_status("Tap a square to play")
    guest.page.goto(link)
    expect(guest.button("language-offer")).to_have_text("English")
    guest.press("language-offer")
    guest.expect_status("Tap a square to play")
    guest.page.reload()
    guest.expect_sentence("A friend invites you")


def test_the_offer_switches_the_opening_screen_and_is_remembered(open_app):
    guest = open_app(locale="es-MX")
    guest.press("language-offer")
    guest.expect_status("Toca una casilla para jugar")
    guest.page.add_init_script("""window.counts = new Set();
      const note = () => counts.add(document.querySelector(".st-key-games-finished")?.textContent);
      new MutationObserver(note).observe(document, { childList: true, subtree: true })""")
    guest.page.reload()
    expect(guest.part("games-finished")).to_have_text("Partidas: 0")
    assert "Games finished: 0" not in guest.page.evaluate("[...counts]")
    expect(guest.page).to_have_title(re.compile("Tres en raya"))


@pytest.mark.parametrize("by_translator", [False, True])
def test_right_to_left_mirrors_all_but_the_board(open_app, by_translator):
    screen = open_app(stored={} if by_translator else entry(LANGUAGE_KEY, "ar"))
    if by_translator:
        screen.page.evaluate("document.documentElement.dir = 'rtl'")
    screen.play(0, 1, 3, 4, 6)
    screen.page.wait_for_function("document.documentElement.dir === 'rtl'")
    assert pixel(screen, 3, 0.5, 0.5) != pixel(screen, 5, 0.5, 0.5) == (255, 255, 255)
    tools = [box(screen.part(key)) for key in ("options", "review")]
    assert tools == sorted(tools)
    assert not any(map(overlap, tools, tools[1:]))
    screen.button(0).press("ArrowRight")
    expect(screen.button(1)).to_be_focused()
    assert box(screen.button(0)) < box(screen.button(1))


@pytest.mark.parametrize(("code", "off", "on"), [("en", 0.3, 0.7), ("ar", 0.7, 0.3)])
def test_a_switchs_knob_moves_the_way_that_the_language_reads(open_app, code, off, on):
    screen = open_app(stored=entry(LANGUAGE_KEY, code))
    screen.press("options")
    switch = screen.part("choose-sound").locator("label")

    def knob():
        """Its place along the track, from the left."""
        settle(screen)
        picture = Image.open(io.BytesIO(switch.screenshot())).convert("RGB")
        row = [picture.getpixel((x, picture.height // 2)) for x in range(picture.width)]
        shades = "".join("#" if green < 150 else "-" for _red, green, _blue in row)
        track = re.search("#{1,4}-{15,21}#{15,}|#{15,}-{15,21}#{1,4}", shades)[0]
        return (track.index("-") + track.count("-") / 2) / len(track)

    assert knob() == pytest.approx(off, abs=0.1)
    screen.click(switch)
    expect(switch.locator("input")).to_be_checked()
    assert knob() == pytest.approx(on, abs=0.1)


def test_each_languages_name_is_read_in_its_own_voice(open_app):
    screen = open_app(locale="zh-CN")
    expect(screen.button("language-offer")).to_have_attribute("lang", "zh-Hans")
    screen.press("options", "language")
    for code in language.CODES:
        expect(screen.button(f"language-{code}")).to_have_attribute("lang", code.replace("_", "-"))


def test_the_toast_and_a_dialogs_close_button_are_in_the_chosen_language(open_app):
    screen = open_app(stored=entry(LANGUAGE_KEY, "es") | visit_entry(4))
    screen.play(*O_WINS)
    expect(screen.toast).to_contain_text("partidas")
    screen.press("review")
    expect(screen.dialog.get_by_role("button", name="Cerrar")).to_be_visible()
