import socket
from unittest import mock

import pytest

from tictactoe.rooms import codes
from tictactoe.ui import invite

CODE = "0123456789abcdef0123"


@pytest.mark.parametrize(
    "form", ["{}", " {} ", "{}.", "{}),", "<{}>", "{}?utm_source=x", "{}/", "{}…"]
)
def test_a_code_is_read_as_people_paste_it(form):
    assert codes.parse(form.format(CODE)) == codes.parse(form.format(CODE.upper())) == CODE


@pytest.mark.parametrize("text", ["", CODE[:-1], CODE + "0", CODE * 500, "<script>", " " * 10**6])
def test_anything_else_is_no_code(text):
    assert codes.parse(text) == codes.NOT_A_CODE


@pytest.mark.parametrize(
    ("url", "listening_on", "page", "reach"),
    [
        ("https://game.example/ttt", None, "https://game.example/ttt", ""),
        ("http://localhost:8501", None, "http://192.0.2.7:8501/", "same Wi-Fi"),
        ("http://[::1]:8501/", "0.0.0.0", "http://192.0.2.7:8501/", "same Wi-Fi"),
        ("http://localhost:8501/", "127.0.0.1", "http://localhost:8501/", "Nobody else"),
        ("http://[", None, "", "Add this"),
    ],
)
def test_the_link_is_one_that_a_friend_can_open(monkeypatch, url, listening_on, page, reach):
    monkeypatch.setattr(invite, "address_on_network", lambda: "192.0.2.7")
    address, sentence = invite.page_address(url, listening_on)
    assert address == page
    assert reach in sentence if reach else not sentence


def test_the_link_follows_the_computer_to_another_network(monkeypatch):
    for address in ("192.0.2.7", "198.51.100.9"):
        probe = mock.MagicMock(**{"connect_ex.return_value": 0})
        probe.__enter__.return_value, probe.getsockname.return_value = probe, (address, 1)
        monkeypatch.setattr(socket, "socket", mock.Mock(return_value=probe))
        assert invite.page_address("http://localhost:8501/", None)[0] == f"http://{address}:8501/"
