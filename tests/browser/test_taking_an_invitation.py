"""Someone taps the link in a friend's message, and the friend has put their phone away."""

import pytest
from playwright.sync_api import expect

from tests.support.geometry import filled
from tests.support.relay import Relay
from tests.support.screen import take_turns

# Taps a square in each screen that is drawn before the friend's mark, and notes its headline.
TAP_EARLY = """window.headlines = new Set();
new MutationObserver(() => {
  const [friends, ours, status] = ["cell-4 button", "cell-8 button", "status p"]
    .map(part => document.querySelector(`.st-key-${part}`));
  if (!(friends && ours && status) || friends.textContent.includes(": O")) return;
  if (!headlines.has(status.textContent)) ours.click();
  headlines.add(status.textContent);
}).observe(document, { childList: true, subtree: true, characterData: true })"""


def forget(server, *screens):
    for screen in screens:
        screen.page.goto("about:blank")
    server.stop()
    server.start()


@pytest.mark.parametrize("unsent", [(), (8,)])
def test_the_guest_starts_and_the_host_is_told(open_app, own_server, unsent):
    host = open_app(own_server.url)
    invitation = host.invite()
    host.expect_sentence("Either of you can start")
    host.play(*unsent)
    forget(own_server, host)
    guest = open_app(invitation)
    guest.expect_status("Tap a square to play")
    guest.expect_sentence("Either of you can start")
    guest.play(4)
    guest.press("pass-turn")
    answer = guest.part("invite-link").text_content()
    forget(own_server, guest)
    host.page.goto(answer)
    host.expect_sentence("Your friend started first")
    host.expect_status("Your turn")
    host.play(0)
    host.expect_board("X...O....")


@pytest.mark.parametrize("slow", [0, 1])
def test_of_two_who_tap_at_once_one_starts_and_the_other_taps_again(open_app, relay, slow):
    host = open_app(relay.server_url if slow else relay.url)
    query = "?" + host.invite().partition("?")[2]
    guest = open_app((relay.url if slow else relay.server_url) + query)
    late, first = (guest, host) if slow else (host, guest)
    late.expect_sentence("Either of you can start")
    relay.stall()
    late.press(0)
    first.play(4)
    relay.resume()
    late.expect_board("....O....")
    take_turns(late, first, 8, 1)
    late.expect_board(".O..O...X")


def test_a_latecomer_starts_a_game_of_their_own(open_app, screen):
    invitation = screen.invite()
    open_app(invitation).play(4)
    late = open_app(invitation)
    late.expect_offer("Start your own game")
    assert filled(late) == ["invite"]
    late.press("invite")
    assert late.part("invite-link").text_content()[:50] != invitation[:50]


@pytest.mark.parametrize(
    ("locale", "headline"), [("en", "Your game is coming…"), ("es-MX", "Tu partida ya viene…")]
)
def test_until_a_forgotten_game_is_there_it_is_coming_and_takes_no_taps(
    open_app, own_server, locale, headline
):
    host = open_app(own_server.url)
    host.invite()
    host.play(4)
    host.press("pass-turn")
    link = host.part("invite-link").text_content()
    forget(own_server, host)
    with Relay(own_server, 0.3) as slow:
        guest = open_app(
            link.replace(own_server.url, slow.url),
            prepare=lambda page: page.add_init_script(TAP_EARLY),
            locale=locale,
        )
        guest.expect_drawn("....O....")
        assert guest.page.evaluate("[...headlines]")[0] == headline
        guest.play(0)
        guest.expect_drawn("X...O....")


def test_a_guest_keeps_their_language_and_a_reload_changes_nobodys(open_app, server):
    host = open_app(locale="es-MX")
    guest = open_app(host.invite(), locale="fr")
    expect(guest.button("language-offer")).to_have_text("English")
    for screen, words in ((host, "Either of you"), (guest, "Chacun peut")):
        screen.page.reload()
        screen.expect_sentence(words)
        expect(screen.part("games-finished")).to_contain_text("0")
        screen.expect_sentence(words)
    guest.play(4)
    expect(guest.button("language-offer")).to_be_hidden()
    guest.page.goto(server.url)
    guest.expect_status("Touche une case pour jouer")
    expect(guest.button("language-offer")).to_be_hidden()
