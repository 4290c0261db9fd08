"""Measure the app beside the baseline and print the rows of docs/performance.md.

Name parts to run only those: python -m tests.benchmarks taps load
"""

import asyncio
import contextlib
import itertools
import statistics
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks import crowds, pages
from tests.benchmarks.players import AppPlayer, BaselinePlayer, Friends, SoloPlayer
from tests.support import chromium
from tests.support.redis_server import RedisServer
from tests.support.relay import Relay
from tests.support.server import SERVE, Server

BASELINE_FOLDER = Path(__file__).with_name("baseline")  # it has no .streamlit/
FAR = 0.15  # seconds for a round trip
CROWD_SECONDS = 30
CROWD_ROUNDS = 3


def baseline():
    return Server(cwd=BASELINE_FOLDER)


def lean_baseline():
    """Without a full collection after each run, as the app is: the limit for a Streamlit app."""
    return Server("--runner.postScriptGC=false", cwd=BASELINE_FOLDER)


@contextlib.contextmanager
def served(environment=None):
    """As `make run` serves it, once it has compressed the front end."""
    with Server(command=SERVE, environment=environment) as server:
        server.wait_until_idle()
        yield server


def report(figure, ours, theirs=None, goal=None, unit="ms", against="baseline"):
    row = f"{figure:<58}{ours:8.1f} {unit}"
    if theirs is not None:
        row += f"   {against} {theirs:7.1f} {unit}   {ours / theirs:.2f}x"
    if goal is not None:
        row += f"   goal {goal}: {'met' if ours / (theirs or 1) <= goal else 'MISSED'}"
    print(row, flush=True)


def in_browser(measure, rounds, round_trip=0.0, apps=(served, baseline)):
    with contextlib.ExitStack() as running:
        servers = [running.enter_context(app()) for app in apps]
        if round_trip:
            servers = [running.enter_context(Relay(server, round_trip)) for server in servers]
        browser, urls = running.enter_context(chromium.running()), [one.url for one in servers]
        pages.in_turns(pages.time_load, browser, urls, rounds=1)  # warms the servers
        return pages.in_turns(measure, browser, urls, rounds)


def report_beside_both(figure, ours, default, lean, goal=None, lean_goal=None):
    report(figure, ours, default, goal)
    report("", ours, lean, lean_goal, against="lean")


def medians(results, moment):
    return [statistics.median(timing[moment] for timing in timings) for timings in results]


def taps():
    def timed(rounds, round_trip):
        results = in_browser(pages.time_game, rounds, round_trip, (served, baseline, lean_baseline))
        return [[*itertools.chain(*games)] for games in results]

    far, near = timed(3, FAR), timed(6, 0)
    report_beside_both("Tap to visible mark, 150 ms round trip", *medians(far, "visible"), 0.15)
    most_frames = max(timing["frames"] for timing in far[0])
    report("The latest frame after a tap that first shows its mark", most_frames, goal=1, unit="")
    report_beside_both("Tap to confirmed move, 150 ms round trip", *medians(far, "confirmed"))
    report_beside_both("Tap to confirmed move, loopback", *medians(near, "confirmed"), 1.1, 2)
    report_beside_both("Of that, until the request is sent", *medians(near, "sent"))
    with chromium.running() as browser, served() as server, Relay(server, FAR) as relay:
        endings = pages.time_endings(browser, relay.url)
    report("Last tap to the result's words, 150 ms round trip", *medians([endings], "visible"))
    most_frames = max(timing["frames"] for timing in endings)
    report("The latest frame after a last tap that first shows them", most_frames, goal=1, unit="")


def answers():
    far = [[*itertools.chain(*visits)] for visits in in_browser(pages.time_answers, 4, FAR)]
    report("An answer to its verdict, 150 ms round trip", *medians(far, "changed"), 1.15)


def styles():
    ours, unstyled = [], []
    with chromium.running() as browser, served() as server:
        for _ in range(4):
            ours += pages.count_work(browser, server.url, is_styled=True)
            unstyled += pages.count_work(browser, server.url, is_styled=False)
    restyling = medians([ours, unstyled], "restyling")
    report("Restyling per tap, with reduced motion", *restyling, 3, against="unstyled")
    report("Messages per tap", *medians([ours], "messages"), goal=35, unit="")


def load():
    near = in_browser(pages.time_load, rounds=15, apps=(Server, baseline))
    report("Empty cache to board, loopback, plain streamlit run", *medians(near, "board"), 1.1)
    slow = in_browser(pages.time_slow_load, rounds=3, round_trip=FAR)
    report("Empty cache to board, 1.6 Mbit/s and 150 ms", *medians(slow, "board"), 0.35)
    report("First paint there", *medians(slow, "paint"))
    cold = []
    for _ in range(3):
        with chromium.running() as browser, Server(command=SERVE) as new, Relay(new, FAR) as relay:
            cold.append(pages.time_slow_load(browser, relay.url))
    report(
        "The same board, from a server that has just started",
        *medians([cold, slow[1]], "board"),
        0.35,
    )


def p95_and_memory(servers, kind, people):
    with contextlib.ExitStack() as running:
        servers = [*map(running.enter_context, servers)]
        waits, memory = asyncio.run(crowds.play(servers, kind, people, CROWD_SECONDS))
    return 1000 * statistics.quantiles(waits, n=20)[-1], memory


def crowd():
    rounds = []
    for number in range(1, CROWD_ROUNDS + 1):
        theirs, _ = p95_and_memory([baseline()], BaselinePlayer, 25)
        ours, memory = p95_and_memory([served()], AppPlayer, 150)
        report(f"  round {number}", ours, theirs)
        rounds.append((ours, theirs, memory))
    ours, theirs, memory = map(statistics.median, zip(*rounds, strict=True))
    report("p95 tap, 150 players (baseline: 25), median round", ours, theirs)
    report("Server memory, 150 players", memory, goal=300, unit="MB")


def other_crowds():
    with RedisServer() as redis:
        for figure, kind, people, settings in (
            ("on one screen", AppPlayer, 100, [None]),
            ("against Unbeatable", SoloPlayer, 150, [None]),
            ("in rooms", Friends, 50, [None]),
            ("in rooms", Friends, 150, [None]),
            ("in rooms on two processes", Friends, 150, [redis.setting] * 2),
        ):
            p95, _ = p95_and_memory(map(served, settings), kind, people)
            report(f"p95 tap, {people} players {figure}", p95)


def rooms():
    with chromium.running() as browser, served() as server, Relay(server, FAR) as relay:
        moves = [move for _ in range(3) for move in pages.time_room(browser, relay.url)]
    waits = map(statistics.median, zip(*moves, strict=True))
    report("Tap to the friend's board, 150 ms round trip", *waits, 1.1, against="mover")
    with served() as server:
        share, threads = asyncio.run(crowds.wait_in_rooms(server, 200))
    report("Share of a core, 200 players waiting in rooms", 100 * share, goal=15, unit="%")
    report("Server threads then", threads, unit="")


def messages(rounds=3, each=5):
    kept, forgotten, loads = [], [], []
    with (
        served() as server,
        Server() as another,
        baseline() as bare,
        Relay(server, FAR) as ours,
        Relay(bare, FAR) as theirs,
        chromium.running() as browser,
    ):
        for _ in range(rounds):
            for timings, maker in ((kept, server), (forgotten, another)):
                queries = [pages.message_from(browser, maker.url) for _ in range(each)]
                timings += pages.time_returns(browser, ours.url, queries)
            loads += pages.time_returns(browser, theirs.url, [""] * each)
    report("A message to its position, 150 ms round trip", *medians([kept, loads], "board"), 1.2)
    report("The same, if the server has forgotten it", *medians([forgotten, loads], "board"))


def replies():
    for round_trip in (0, FAR):
        with chromium.running() as browser, served() as server, Relay(server, round_trip) as relay:
            wait = statistics.median(pages.time_replies(browser, relay.url))
        report(f"Tap to the computer's reply, {1000 * round_trip:.0f} ms round trip", wait)


def history():
    with chromium.running() as browser, served() as server:
        for visits in (0, 500, 5000):
            waits = [pages.time_count(browser, server.url, visits) for _ in range(5)]
            report(f"Opening to count, {visits} stored visits", statistics.median(waits))


def cost():
    def spent(server, player):
        kilobytes = player.socket.bytes_on_wire / 1000, player.bytes_received / 1000
        return 1000 * server.cpu_seconds, *kilobytes

    async def per_tap(server, kind, taps=200):
        async with kind.visit([server], seed=0) as player:
            await crowds.take_turns(player, 50)  # past the toast, and the first of everything
            before = spent(server, player)
            await crowds.take_turns(player, taps)
            return [
                (end - start) / taps
                for start, end in zip(before, spent(server, player), strict=True)
            ]

    with served() as app, Server() as plain, baseline() as bare, lean_baseline() as lean:
        kinds = {app: AppPlayer, plain: AppPlayer, bare: BaselinePlayer, lean: BaselinePlayer}
        rounds = [[asyncio.run(per_tap(*pair)) for pair in kinds.items()] for _ in range(3)]
    ours, plain, bare, lean = (
        [*map(statistics.median, zip(*runs, strict=True))] for runs in zip(*rounds, strict=True)
    )
    report_beside_both("Server CPU per tap", ours[0], bare[0], lean[0], 0.3)
    report("Server CPU per tap, plain streamlit run", plain[0], bare[0], 0.3)
    report("Received per tap", ours[1], bare[1], 2.0, unit="kB")
    report("Received per tap, once unpacked", ours[2], bare[2], unit="kB")


def churn():
    with served() as server:
        for made in range(500, 2001, 500):
            asyncio.run(crowds.come_and_go(server, Friends, 500, taps_each=2))
            report(f"Server memory after {made} rooms", server.megabytes, goal=300, unit="MB")


def thinking():
    for task in ("move", "hint"):
        command = [sys.executable, "-m", "tests.benchmarks.thinking", task]
        first, later = map(float, subprocess.check_output(command, text=True).split())
        report(f"Slowest {task}, first in a process", first)
        report(f"Slowest {task}, later", later)


def vanishing():
    async def longest_wait_meanwhile(server):
        async with AppPlayer.visit([server], 0) as other, SoloPlayer.visit([server], 1) as first:
            await crowds.take_turns(other, 20)
            await first.press("vanishing")
            reply, waits = asyncio.create_task(first.press("cell-4")), []
            while not reply.done():
                start = time.monotonic()
                await other.tap()
                waits.append(1000 * (time.monotonic() - start))
            return max(waits)

    command = [sys.executable, "-m", "tests.benchmarks.thinking", "vanishing"]
    figures = subprocess.check_output(command, text=True).split()
    first, later, megabytes, review = map(float, figures)
    report("Perfect's first reply in a process", first, goal=1000)
    report("Its slowest later reply", later, goal=5)
    report("The solution of Vanishing", megabytes, goal=25, unit="MB")
    report("Slowest review of a 60-move game", review, goal=100)
    with served() as server:
        wait = asyncio.run(longest_wait_meanwhile(server))
    report("Another player's longest tap meanwhile", wait, goal=200)


ALONE = (taps, answers, styles, load, cost, thinking, vanishing, replies, history, messages)
PARTS = {part.__name__: part for part in (*ALONE, crowd, other_crowds, rooms, churn)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"No part {', '.join(unknown)}. Choose from: {', '.join(PARTS)}")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
