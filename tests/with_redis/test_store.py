"""Redis as a store, and the setting that chooses it."""

import sys

import pytest

from tests.rooms.test_store import *  # noqa: F403
from tests.support.pages import Page
from tests.support.redis_server import PASSWORD
from tictactoe.rooms.setting import NAME, SettingError, chosen_store
from tictactoe.rooms.store import KEEP_SECONDS, MemoryStore


def test_redis_forgets_a_room_after_30_days(store):
    code = Page(store).press("invite").code
    assert KEEP_SECONDS - 60 < store.client.ttl(f"tictactoe:room:{code}") <= KEEP_SECONDS


@pytest.mark.parametrize(("command", "job"), [("set", "keep rooms"), ("publish", "pass moves on")])
def test_a_fault_is_logged_again_when_it_returns(store, caplog, command, job):
    host = Page(store).press("invite")
    for number in (1, 2):
        for sign in "--+":
            store.client.execute_command("ACL", "SETUSER", "default", sign + command)
            host.press("pass-turn")
        assert sum(f"Cannot {job} through Redis" in line for line in caplog.messages) == number


def test_a_change_that_another_process_overtook_is_made_again(store):
    def append(old):
        if old is None:
            store.client.set("tictactoe:room:room", "theirs")
        return f"{old} and ours"

    store.update("room", append)
    assert store.client.get("tictactoe:room:room") == "theirs and ours"


def test_without_the_setting_rooms_stay_in_memory(monkeypatch):
    monkeypatch.delenv(NAME, raising=False)
    assert isinstance(chosen_store(), MemoryStore)


@pytest.mark.parametrize(
    ("part", "spoilt", "message"),
    [
        ("redis://", "http://", "is not an address like redis://:password@host:6379/0"),
        ("@", "-wrong@", "refused"),
        ("/0", "/99", "refused"),
    ],
)
def test_a_bad_setting_is_named(redis_server, monkeypatch, part, spoilt, message):
    monkeypatch.setenv(NAME, redis_server.url.replace(part, spoilt))
    with pytest.raises(SettingError, match=message) as error:
        chosen_store()
    assert PASSWORD not in str(error.value)


def test_the_setting_says_what_to_install(monkeypatch):
    monkeypatch.setenv(NAME, "redis://127.0.0.1")
    monkeypatch.setitem(sys.modules, "redis", None)
    with pytest.raises(SettingError, match="pip install"):
        chosen_store()
