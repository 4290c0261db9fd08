"""Measure the app beside the baseline and print the rows of docs/performance.md.

Name parts to run only those: python -m tests.benchmarks taps load
"""

import asyncio
import itertools
import statistics
import subprocess
import sys
from pathlib import Path

import psutil

from tests.benchmarks import pages, players
from tests.support import chromium
from tests.support.relay import Relay
from tests.support.server import Server

BASELINE_FOLDER = Path(__file__).with_name("baseline")  # it has no .streamlit/
TAPS_EACH = 15
CROWD_ROUNDS = 5


def baseline():
    return Server(cwd=BASELINE_FOLDER)


def report(figure, ours, theirs=None, goal=None, unit="ms"):
    row = f"{figure:<58}{ours:8.1f} {unit}"
    if theirs is not None:
        row += f"   baseline {theirs:7.1f} {unit}   {ours / theirs:.2f}x"
    if goal is not None:
        row += f"   goal {goal}: {'met' if ours / (theirs or 1) <= goal else 'MISSED'}"
    print(row, flush=True)


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def in_browser(measure, rounds, round_trip=0.0):
    with (
        Server() as ours,
        baseline() as theirs,
        Relay(ours, round_trip) as far_ours,
        Relay(theirs, round_trip) as far_theirs,
        chromium.running() as browser,
    ):
        urls = [far_ours.url, far_theirs.url] if round_trip else [ours.url, theirs.url]
        pages.in_turns(pages.time_load, browser, urls, rounds=1)  # warms the servers
        return pages.in_turns(measure, browser, urls, rounds)


def median_tap(games, moment):
    return statistics.median(tap[moment] for tap in itertools.chain(*games))


def taps():
    far = in_browser(pages.time_game, rounds=3, round_trip=0.15)
    near = in_browser(pages.time_game, rounds=6)
    for figure, results, moment, goal in (
        ("Tap to visible mark, 150 ms round trip", far, "visible", 0.15),
        ("Tap to confirmed move, 150 ms round trip", far, "confirmed", None),
        ("Tap to confirmed move, loopback", near, "confirmed", 1.0),
    ):
        report(figure, *(median_tap(games, moment) for games in results), goal)


def load():
    near = in_browser(pages.time_load, rounds=15)
    report("Empty cache to board, loopback", *map(statistics.median, near), 1.25)
    far = in_browser(pages.time_load, rounds=7, round_trip=0.15)
    report("Empty cache to board, 150 ms round trip", *map(statistics.median, far), 1.25)


def p95_and_memory(server, player_type, size):
    with server:
        waits, memory = asyncio.run(
            players.crowd(server, player_type, size, TAPS_EACH, lambda: megabytes(server))
        )
    return 1000 * statistics.quantiles(waits, n=20)[-1], memory


def crowd():
    rounds = []
    for number in range(1, CROWD_ROUNDS + 1):
        psutil.cpu_times_percent()
        theirs, _ = p95_and_memory(baseline(), players.BaselinePlayer, 25)
        ours, memory = p95_and_memory(Server(), players.AppPlayer, 150)
        stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
        report(f"  round {number}, {stolen}% of CPU time taken by the host", ours, theirs)
        rounds.append((ours, theirs, memory))
    ours, theirs, memory = map(statistics.median, zip(*rounds, strict=True))
    report("p95 tap, 150 players (baseline: 25), median round", ours, theirs, 1.0)
    report("Server memory, 150 players", memory, goal=300, unit="MB")


def smaller_crowds():
    for size in (100, 125):
        rounds = [p95_and_memory(Server(), players.AppPlayer, size)[0] for _ in range(CROWD_ROUNDS)]
        report(
            f"p95 tap, {size} players, median of {[*map(round, rounds)]}", statistics.median(rounds)
        )
    solo, _ = p95_and_memory(Server(), players.SoloPlayer, 50)
    report("p95 tap, 50 players, all against Unbeatable", solo)


def replies():
    for round_trip in (0, 0.15):
        with chromium.running() as browser, Server() as server, Relay(server, round_trip) as relay:
            wait = statistics.median(pages.time_replies(browser, relay.url))
        report(f"Tap to the computer's reply, {1000 * round_trip:.0f} ms round trip", wait)


def history():
    with chromium.running() as browser, Server() as server:
        for visits in (0, 500, 5000, 50_000):
            waits = [pages.time_count(browser, server.url, visits) for _ in range(3)]
            report(f"Opening to count, {visits} stored visits", statistics.median(waits))


def cost():
    async def per_tap(server, player_type, taps=300):
        async with players.visit(server, player_type, seed=0) as player:
            process = psutil.Process(server.process.pid)
            seconds, received = sum(process.cpu_times()[:2]), player.bytes_received
            for _ in range(taps):
                await player.tap()
                await player.follow_up()
            seconds = sum(process.cpu_times()[:2]) - seconds
            return 1000 * seconds / taps, (player.bytes_received - received) / 1000 / taps

    with Server() as ours, baseline() as theirs:
        our_time, our_size = asyncio.run(per_tap(ours, players.AppPlayer))
        their_time, their_size = asyncio.run(per_tap(theirs, players.BaselinePlayer))
    report("Server CPU per tap", our_time, their_time)
    report("Received per tap", our_size, their_size, unit="kB")


def churn():
    with Server() as server:
        for visits in range(500, 2001, 500):
            asyncio.run(players.come_and_go(server, 500))
            report(f"Server memory after {visits} visits", megabytes(server), goal=300, unit="MB")


def thinking():
    for task in ("move", "hint"):
        command = [sys.executable, "-m", "tests.benchmarks.thinking", task]
        first, later = map(float, subprocess.check_output(command, text=True).split())
        report(f"Slowest {task}, first in a process", first)
        report(f"Slowest {task}, later", later)


PARTS = {
    part.__name__: part
    for part in (taps, load, crowd, smaller_crowds, cost, churn, thinking, replies, history)
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"No part {', '.join(unknown)}. Choose from: {', '.join(PARTS)}")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
