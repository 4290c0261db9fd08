"""Many simulated players at once, or one after another."""

import asyncio
import contextlib
import random
import time

from tests.benchmarks.players import Friends

TAP_EVERY = 2.0  # seconds, for each person


@contextlib.asynccontextmanager
async def gathered(servers, kind, people):
    async with contextlib.AsyncExitStack() as visits:
        seeds = range(people // kind.people)
        yield [await visits.enter_async_context(kind.visit(servers, seed)) for seed in seeds]


async def take_turns(player, taps):
    for _ in range(taps):
        await player.tap()
        await player.follow_up()


async def play(servers, kind, people, seconds):
    """Seconds from when each tap fell due to its answer, so that a backlog is counted."""
    waits, pace = [], TAP_EVERY / kind.people

    async def keep_pace(player, start):
        for number in range(int(seconds / pace)):
            due = start + number * pace
            await asyncio.sleep(due - time.monotonic())
            await player.tap()
            waits.append(time.monotonic() - due)
            await player.follow_up()

    async with gathered(servers, kind, people) as players:
        # Real players are at different points of their games, and do not tap in step.
        phases = random.Random(people)
        for player in players:
            await take_turns(player, phases.randrange(9))
        now = time.monotonic()
        await asyncio.gather(*(keep_pace(p, now + phases.uniform(0, pace)) for p in players))
        return waits, servers[0].megabytes


async def wait_in_rooms(server, people):
    """The server's share of a core, and its threads, while every page only looks in."""

    async def look_in(player, delay):
        await asyncio.sleep(delay)
        await player.press("wake")

    async with gathered([server], Friends, people) as rooms:
        players = [player for room in rooms for player in room.players]
        period, used = players[0].ack["wakeSeconds"], server.cpu_seconds
        await asyncio.gather(*(look_in(p, period * n / people) for n, p in enumerate(players, 1)))
        return (server.cpu_seconds - used) / period, server.threads


async def come_and_go(server, kind, visits, at_once=4, taps_each=3):
    async def visitors(seeds):
        for seed in seeds:
            async with kind.visit([server], seed) as player:
                await take_turns(player, taps_each)

    await asyncio.gather(*(visitors(range(lane, visits, at_once)) for lane in range(at_once)))
