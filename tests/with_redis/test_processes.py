"""Several processes that share their rooms."""

import re
import subprocess
from http.client import HTTPConnection
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.support.redis_server import PASSWORD, program
from tests.support.relay import Relay
from tests.support.screen import take_turns
from tests.support.server import ROOT, SERVE, Program, Server


@pytest.fixture
def processes(redis_server):
    first, second = (Server(environment=redis_server.setting) for _ in range(2))
    with first, second:
        yield first, second
        assert "Traceback" not in first.log + second.log


class Nginx(Program):
    """The recipe of docs/hosting.md, on free ports."""

    def __init__(self, folder, servers):
        super().__init__()
        recipe = (ROOT / "docs/nginx.conf").read_text()
        for old, new in zip((8500, 8501, 8502), (self, *servers), strict=True):
            recipe = re.sub(rf":{old}\b", f":{new.port}", recipe)
        (folder / "nginx.conf").write_text(recipe)
        self._command = [program("nginx"), "-e", "stderr", "-p", str(folder), "-c", "nginx.conf"]

    def stop(self):
        self.process.terminate()  # so that it stops its workers
        self.process.wait()


def test_friends_on_two_processes_outlast_one_of_them(open_app, processes):
    first, second = processes
    with Relay(first) as relay:
        host = open_app(relay.url)
        link = host.invite()
        host.play(0)
        newcomers = [open_app(link.replace(relay.url, server.url)) for server in (second, first)]
        for newcomer in newcomers:
            newcomer.expect_status("Tap a square to play")
        for newcomer, cell in zip(newcomers, (3, 6), strict=True):
            newcomer.button(cell).dispatch_event("click")
        host.expect_status("Your turn")
        guest, watcher = newcomers if host.board[3] == "X" else reversed(newcomers)
        watcher.expect_sentence("you are watching")
        guest.page.goto("about:blank")

        first.stop()
        host.wait_for_connection(up=False)
        host.press(1)
        relay.swap(second)
        expect(host.button(1)).to_contain_text(": O")
        assert host.board.count("X") == 1


def test_while_redis_is_down_rooms_wait_and_other_play_goes_on(open_app, processes, redis_server):
    first, second = processes
    host, alone = open_app(first.url), open_app(first.url)
    guest = open_app(host.invite().replace(first.url, second.url))
    take_turns(host, guest, 0, 3)
    for mover, cell, board in ((host, 1, "OO.X....."), (guest, 4, "OO.XX....")):
        mover.expect_status("Your turn")
        redis_server.stop()
        mover.play(cell)
        mover.expect_sentence("Waiting for your game")
        alone.play(cell)
        redis_server.start()
        for screen in (host, guest):
            screen.expect_board(board)
            screen.expect_sentence("is here")
    host.play(2)
    guest.expect_stored(1)


def test_the_recipe_plays_on_when_each_process_in_turn_is_killed(open_app, redis_server, tmp_path):
    servers = [Server(command=SERVE, environment=redis_server.setting) for _ in range(2)]
    with servers[0], servers[1], Nginx(tmp_path, servers) as balancer:
        host = open_app(balancer.url)
        guest = open_app(host.invite())
        take_turns(host, guest, 0, 3)
        servers[0].stop()
        take_turns(host, guest, 1, 4)
        servers[0].start()
        servers[1].stop()
        host.press(2)
        guest.expect_status("Your Friend Wins")


def test_the_recipe_uses_a_restarted_process_at_once(tmp_path):
    servers = [Server(), Server()]
    with servers[0], servers[1], Nginx(tmp_path, servers) as balancer:
        for server in servers:
            server.stop()
            with urlopen(f"{balancer.url}/_stcore/health") as answer:
                assert answer.read() == b"ok"
            server.start()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda url: url.replace("redis://", "http://"), "is not an address like"),
        (lambda url: url.partition("@")[0], "is not an address like"),
        (lambda url: url.replace("@", "-wrong@"), "refused"),
        (lambda url: url.replace("//:", "//nobody:"), "refused"),
        (lambda url: url.replace(f":{PASSWORD}@", ""), "refused"),
        (lambda url: url.replace("/0", "/99"), "refused"),
    ],
)
def test_a_bad_url_stops_the_start_with_one_line_and_no_password(redis_server, spoil, message):
    server = Server(command=SERVE, environment={"TICTACTOE_REDIS_URL": spoil(redis_server.url)})
    ended = subprocess.run(
        server._command,
        cwd=ROOT,
        env=server._environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert ended.returncode == 1
    (line,) = ended.stderr.strip().splitlines()
    assert message in line
    assert PASSWORD not in ended.stdout + ended.stderr


def test_the_recipe_spreads_one_network_and_keeps_a_front_proxys_scheme(tmp_path):
    def ask(source, headers):
        connection = HTTPConnection("127.0.0.1", balancer.port, source_address=(source, 0))
        connection.request("GET", "/", headers=headers)
        return connection.getresponse().read().decode()

    servers = [Server(command=SERVE), Server(command=SERVE)]
    with servers[0], servers[1], Nginx(tmp_path, servers) as balancer:
        assert 'content="https://' in ask("127.0.0.1", {"X-Forwarded-Proto": "https"})
        assert 'content="http://' in ask("127.0.0.1", {})
        servers[1].stop()
        plain = Server(f"--server.port={servers[1].port}")  # its page has no preview
        plain.port = servers[1].port
        with plain:
            pages = [ask(f"127.0.0.{number}", {}) for number in range(1, 41)]
        assert 10 <= sum("og:title" in page for page in pages) <= 30


def test_behind_the_recipe_a_stopped_app_gives_the_no_signal_page(open_hosted, tmp_path):
    server = Server(command=SERVE)
    with server, Nginx(tmp_path, [server, Server()]) as balancer:
        screen = open_hosted(balancer.url)
        for _ in range(2):
            server.stop()
            screen.page.reload()
            expect(screen.page.get_by_role("status")).to_contain_text("No signal")
            server.start()
            screen.expect_count(0)
