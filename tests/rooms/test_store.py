"""What any store does with rooms and their listeners."""

import time
from functools import partial
from queue import SimpleQueue

import pytest

from tictactoe.rooms.store import KEEP_SECONDS, SAFE_SECONDS, FullError, MemoryStore


def text_of(store, code):
    seen = []
    store.update(code, seen.append)
    return seen[-1]


@pytest.fixture
def clock(monkeypatch):
    now = [int(time.time())]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def test_at_the_limit_only_the_longest_idle_room_gives_way_and_only_after_a_day(new_store, clock):
    store = new_store(max_rooms=3)
    for code in "abca":
        clock[0] += 1
        store.update(code, lambda _: "kept")
    with pytest.raises(FullError):
        store.update("d", lambda _: "new")
    clock[0] += SAFE_SECONDS
    store.update("d", lambda _: "new")
    assert [text_of(store, code) for code in "abcd"] == ["kept", None, "kept", "new"]


def test_a_page_stops_listening_unless_its_next_session_has_taken_its_name(store):
    calls = SimpleQueue()
    old, new, last = (lambda name=name: calls.put(name) for name in ("old", "new", "last"))
    store.stop_listening("room", "page", old)
    for name, listener in (("gone", old), ("page", old), ("page", new), ("other", last)):
        store.listen("room", name, listener)
    for name in ("gone", "page"):
        store.stop_listening("room", name, old)
    store.announce("room", by="")
    assert [calls.get(timeout=10), calls.get(timeout=10)] == ["new", "last"]


def test_news_reaches_every_page_but_the_one_that_made_it(store):
    calls = SimpleQueue()
    for name in ("mover", "friend"):
        store.listen("room", name, partial(calls.put, name))
    store.announce("room", by="mover")
    assert calls.get(timeout=10) == "friend"


def test_memory_forgets_each_room_after_30_days(clock):
    store = MemoryStore()
    for code in "ab":
        clock[0] += 1
        store.update(code, lambda _: "kept")
    clock[0] += KEEP_SECONDS - 1
    assert [text_of(store, code) for code in "ab"] == [None, "kept"]
