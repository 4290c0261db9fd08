"""Simulated players: websocket sessions that say to the server what a browser would."""

import asyncio
import contextlib
import itertools
import json
import random
import time

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect

TAP_EVERY = 2.0
TIMEOUT = 60.0


class BaselinePlayer:
    def __init__(self, socket, rng):
        self.socket, self.rng = socket, rng
        self.bytes_received = self.messages_received = 0
        self.cache, self.widgets, self.elements = {}, {}, []
        self.page_hash, self.fragment_id = "", ""
        self.cells = itertools.cycle(range(9))

    async def rerun(self, *triggers, fragment_id=""):
        """Ask for a run, and read its answer to the end."""
        request = BackMsg()
        state = request.rerun_script
        state.page_script_hash, state.fragment_id = self.page_hash, fragment_id
        state.widget_states.widgets.extend([*self.widgets.values(), *triggers])
        state.cached_message_hashes.extend(self.cache)
        await self.socket.send(request.SerializeToString())
        async with asyncio.timeout(TIMEOUT):
            while not self._read(await self.socket.recv()):
                pass

    def _read(self, data):
        self.bytes_received += len(data)
        self.messages_received += 1
        message = ForwardMsg.FromString(data)
        if message.ref_hash:
            message = self.cache[message.ref_hash]
        elif message.metadata.cacheable:
            self.cache[message.hash] = message
        match message.WhichOneof("type"):
            case "new_session":
                self.page_hash, self.elements = message.new_session.page_script_hash, []
            case "delta" if message.delta.HasField("new_element"):
                self.elements.append(message.delta.new_element)
                if message.delta.new_element.HasField("button"):
                    self.fragment_id = message.delta.fragment_id
            case "script_finished":
                return message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
        return False

    def all(self, kind):
        return [getattr(element, kind) for element in self.elements if element.HasField(kind)]

    async def tap(self):
        cell = next(self.cells)
        await self.rerun(WidgetState(id=self.all("button")[cell].id, trigger_value=True))
        assert self.all("button")[cell].label != "empty", "the tap was lost"

    async def follow_up(self):
        """Whatever the page sends by itself after a run."""


class AppPlayer(BaselinePlayer):
    """Plays random games through the messages that browser/taps.js would send."""

    options = "two-players O"

    def read_receipt(self):
        (line,) = (part for part in self.all("bidi_component") if part.id.endswith("-line"))
        self.line_id, self.receipt = line.id, json.loads(line.json or line.mixed.json)

    async def rerun(self, *triggers, fragment_id=""):
        await super().rerun(*triggers, fragment_id=fragment_id)
        self.read_receipt()

    async def tap(self):
        free = [f"cell-{cell}" for cell, mark in enumerate(self.receipt["board"]) if mark == " "]
        await self.press("start" if self.receipt["ending"] else self.rng.choice(free))

    async def press(self, action):
        receipt = self.receipt
        report = {
            "own": {ledger: {} for ledger in receipt["ledgers"]},
            "others": {"games": 10},
            "items": {"tictactoe.v1.options": self.options},
        }
        message = {
            "snapshot": receipt["snapshot"],
            "presses": [[action, receipt["aim"]]],
            "report": report,
        }
        value = json.dumps({"message": json.dumps(message)})
        self.widgets["line"] = WidgetState(id=self.line_id, json_value=value)
        await self.rerun(fragment_id=self.fragment_id)
        assert self.receipt["landed"] == receipt["landed"] + 1, "the tap was lost"

    async def follow_up(self):
        if not self.receipt["landed"]:  # the page has just opened
            await self.press("wake")


class SoloPlayer(AppPlayer):
    options = "unbeatable O"


@contextlib.asynccontextmanager
async def visit(server, player_type, seed):
    address = f"ws://127.0.0.1:{server.port}/_stcore/stream"
    async with connect(address, proxy=None, open_timeout=TIMEOUT, max_queue=None) as socket:
        player = player_type(socket, random.Random(seed))
        await player.rerun()
        await player.follow_up()
        yield player


async def crowd(server, player_type, size, taps_each, while_all_present=lambda: None):
    """Seconds from when each tap fell due to its answer, so that a backlog is counted."""
    waits = []

    async def play(player, start):
        for number in range(taps_each):
            due = start + number * TAP_EVERY
            await asyncio.sleep(due - time.monotonic())
            await player.tap()
            waits.append(time.monotonic() - due)
            await player.follow_up()

    async with contextlib.AsyncExitStack() as visits:
        players = [
            await visits.enter_async_context(visit(server, player_type, seed))
            for seed in range(size)
        ]
        # Real players are at different points of their games, and do not tap in step.
        phases = random.Random(size)
        for player in players:
            for _ in range(phases.randrange(9)):
                await player.tap()
                await player.follow_up()
        now = time.monotonic()
        await asyncio.gather(*(play(p, now + phases.uniform(0, TAP_EVERY)) for p in players))
        return waits, while_all_present()


async def come_and_go(server, visits, at_once=4, taps_each=3):
    async def visitors(seeds):
        for seed in seeds:
            async with visit(server, AppPlayer, seed) as player:
                for _ in range(taps_each):
                    await player.tap()

    await asyncio.gather(*(visitors(range(lane, visits, at_once)) for lane in range(at_once)))
