"""A real Redis that refuses, fails over, stalls or falls silent."""

import subprocess
import time
from queue import SimpleQueue

import pytest
import redis

from tests.support.pages import Page, pair
from tests.support.redis_server import PASSWORD, RedisServer
from tests.support.relay import Relay
from tests.support.server import free_port
from tictactoe.rooms.redis_store import RedisStore
from tictactoe.rooms.setting import NAME, chosen_store
from tictactoe.rooms.store import DownError

WAITING = "Waiting for your game. Nothing is lost."


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def lines(caplog, cause):
    return sum(cause in line for line in caplog.messages)


def waiting_host(store):
    host = Page(store).press("invite", 4, *["wake"] * 8)
    assert (host.view.sentence, host.moves) == (WAITING, (4,))
    return host


def test_out_of_memory_the_room_waits_and_one_line_says_why(store, caplog):
    store.client.config_set("maxmemory", 1)
    host = waiting_host(store)
    assert lines(caplog, "maxmemory") == 1
    store.client.config_set("maxmemory", 0)
    assert host.moves == Page(store, host.code).moves == (4,)


@pytest.fixture
def failed_snapshot(tmp_path):
    """Redis takes snapshots, as Debian ships it, and has nowhere to put one."""
    (tmp_path / "gone").mkdir()
    with RedisServer("--save", "3600 1", "--dir", str(tmp_path / "gone")) as server:
        (tmp_path / "gone").rmdir()
        client = redis.Redis.from_url(server.url)
        client.bgsave()
        wait_until(lambda: client.info()["rdb_last_bgsave_status"] == "err")
        yield server


def test_after_a_failed_snapshot_the_app_starts_and_rooms_wait(
    failed_snapshot, monkeypatch, caplog
):
    monkeypatch.setenv(NAME, failed_snapshot.url)
    store = chosen_store()
    host = waiting_host(store)
    assert lines(caplog, "MISCONF") == 1
    store.client.config_set("save", "")
    assert host.moves == Page(store, host.code).moves == (4,)


def test_a_failed_snapshot_is_logged_once_while_nobody_plays(failed_snapshot, caplog):
    store, subscriptions = RedisStore(failed_snapshot.url), SimpleQueue()
    store.listen("room", "page", lambda: subscriptions.put("made"))
    store.start()
    for _ in range(3):
        subscriptions.get(timeout=30)
    assert lines(caplog, "MISCONF") == 1


def test_a_cluster_is_named(caplog, tmp_path):
    flags = ("--cluster-enabled", "yes", "--cluster-port", str(free_port()), "--dir", str(tmp_path))
    with RedisServer(*flags) as server:
        store = RedisStore(server.url)
        store.client.execute_command("CLUSTER", "ADDSLOTS", *range(16384))
        wait_until(
            lambda: "cluster_state:ok" in str(store.client.execute_command("CLUSTER", "INFO"))
        )
        waiting_host(store)
    assert lines(caplog, "same slot") == 1


def test_a_primary_that_became_a_replica_is_left_for_the_new_one(redis_server):
    with RedisServer() as primary, Relay(redis_server) as address:
        store = RedisStore(address.url.replace("http://", f"redis://:{PASSWORD}@"))
        host = Page(store).press("invite")
        store.client.replicaof("127.0.0.1", primary.port)
        address.redirect(primary)
        assert host.press(4).view.sentence != WAITING
        assert Page(RedisStore(primary.url), host.code).moves == (4,)


def test_a_forbidden_channel_is_logged_once_and_subscribed_to_when_it_is_allowed(
    redis_server, caplog
):
    store = RedisStore(redis_server.url)
    store.client.execute_command("ACL", "SETUSER", "default", "resetchannels")
    store.start()
    wait_until(lambda: lines(caplog, "NoPermissionError"))
    Page(store).press("invite", 4)
    store.client.execute_command("ACL", "SETUSER", "default", "allchannels")
    assert store.is_subscribed.wait(10)
    assert lines(caplog, "NoPermissionError") == 1


def test_a_subscription_that_dies_silently_is_logged_and_made_again(redis_server, caplog):
    with Relay(redis_server) as relay:
        store = RedisStore(relay.url.replace("http://", f"redis://:{PASSWORD}@")).start()
        assert store.is_subscribed.wait(10)
        calls = SimpleQueue()
        store.listen("room", "page", lambda: calls.put("look again"))
        relay.silence()
        assert calls.get(timeout=30)
    assert lines(caplog, "gone silent") == 1


def test_a_contended_or_paused_redis_counts_as_down(store, redis_server):
    rival = redis.Redis.from_url(redis_server.url)
    with pytest.raises(DownError):
        store.update("room", lambda old: rival.set("tictactoe:room:room", "theirs") and "ours")
    rival.client_pause(600_000, all=False)
    assert Page(store).press("invite").visit.view().sentence == WAITING


def test_a_bad_certificate_is_named(tmp_path, monkeypatch, caplog):
    key, certificate, port = tmp_path / "key", tmp_path / "certificate", free_port()
    make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
    subprocess.run([*make, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    with RedisServer(
        "--tls-port",
        str(port),
        "--tls-cert-file",
        certificate,
        "--tls-key-file",
        key,
        "--tls-auth-clients",
        "no",
    ):
        monkeypatch.setenv(NAME, f"rediss://:{PASSWORD}@127.0.0.1:{port}")
        chosen_store()
    assert lines(caplog, "certificate verify failed") == 1
    assert PASSWORD not in caplog.text


def test_a_move_whose_reply_is_lost_with_the_connection_is_still_announced(store, redis_server):
    with Relay(redis_server) as relay:
        far = RedisStore(relay.url.replace("http://", f"redis://:{PASSWORD}@"))
        host, guest = pair(store, 4, 0)
        calls = SimpleQueue()
        store.listen(host.code, guest.visit.id, lambda: calls.put("look again"))
        host.store = far
        relay.lose_answer_to(b"EXEC")
        assert host.press(8).moves == (4, 0, 8)
        assert relay.has_lost_answer
        assert calls.get(timeout=10)
