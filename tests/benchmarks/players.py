"""Simulated players: websocket sessions that say to the server what a browser would."""

import asyncio
import contextlib
import itertools
import json
import random

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect

TIMEOUT = 60.0


class CountingConnection(ClientConnection):
    bytes_on_wire = 0

    def data_received(self, data):
        self.bytes_on_wire += len(data)
        super().data_received(data)


class BaselinePlayer:
    people = 1

    def __init__(self, socket, rng, query):
        self.socket, self.rng, self.query = socket, rng, query
        self.bytes_received = self.runs = 0
        self.cache, self.elements = {}, []
        self.page_hash, self.fragment_id = "", ""
        self.cells = itertools.cycle(range(9))
        self.run_ended = asyncio.Condition()

    @classmethod
    @contextlib.asynccontextmanager
    async def visit(cls, servers, seed, query=""):
        address = f"ws://127.0.0.1:{servers[seed % len(servers)].port}/_stcore/stream"
        how = {"open_timeout": TIMEOUT, "max_queue": None, "create_connection": CountingConnection}
        async with connect(address, proxy=None, **how) as socket:
            player = cls(socket, random.Random(seed), query)
            reading = asyncio.create_task(player._read_on())
            try:
                await player._ask_for_run()
                await player.until(player.has_arrived)
                await player.follow_up()
                yield player
            finally:
                reading.cancel()

    def has_arrived(self):
        return self.runs > 0

    async def until(self, condition):
        async with asyncio.timeout(TIMEOUT), self.run_ended:
            await self.run_ended.wait_for(condition)

    async def tap(self):
        cell, runs = next(self.cells), self.runs
        await self._ask_for_run(WidgetState(id=self._all("button")[cell].id, trigger_value=True))
        await self.until(lambda: self.runs > runs)
        assert self._all("button")[cell].label != "empty", "the tap was lost"

    async def follow_up(self):
        """Whatever the page sends by itself after a run."""

    async def _ask_for_run(self, *widgets):
        request = BackMsg()
        state = request.rerun_script
        state.page_script_hash, state.fragment_id = self.page_hash, self.fragment_id
        state.query_string = self.query
        state.widget_states.widgets.extend(widgets)
        state.cached_message_hashes.extend(self.cache)
        await self.socket.send(request.SerializeToString())

    async def _read_on(self):
        async for data in self.socket:
            if self._read(data):
                async with self.run_ended:
                    self._end_run()
                    self.run_ended.notify_all()

    def _read(self, data):
        """Says whether the message ends a run."""
        self.bytes_received += len(data)
        message = ForwardMsg.FromString(data)
        if message.ref_hash:
            message = self.cache[message.ref_hash]
        elif message.metadata.cacheable:
            self.cache[message.hash] = message
        match message.WhichOneof("type"):
            case "new_session":
                self.page_hash, self.elements = message.new_session.page_script_hash, []
            case "page_info_changed":
                self.query = message.page_info_changed.query_string
            case "delta" if message.delta.HasField("new_element"):
                self.elements.append(message.delta.new_element)
                if message.delta.new_element.HasField("button"):
                    self.fragment_id = message.delta.fragment_id
            case "script_finished":
                return message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
        return False

    def _end_run(self):
        self.runs += 1

    def _all(self, kind):
        return [getattr(element, kind) for element in self.elements if element.HasField(kind)]


class AppPlayer(BaselinePlayer):
    """Plays random games through the messages that browser/presses.js would send."""

    options = "two-players O"
    ack = reported_ledgers = None

    def has_arrived(self):
        """In a room, a push can replace the first run's board before it is sent."""
        return self.ack is not None

    async def tap(self):
        free = [f"cell-{cell}" for cell in range(9) if cell not in self.ack["moves"]]
        await self.press("start" if self.ack["ending"] else self.rng.choice(free))

    async def press(self, *actions):
        ack = self.ack
        self.reported_ledgers = self.ledgers
        report = {
            "own": {ledger: {} for ledger in self.ledgers},
            "others": {"games": 10},
            "copies_of": ack["address"].get("room", ""),
            "items": {"tictactoe.v1.options": self.options},
        }
        message = {
            "snapshot": ack["snapshot"],
            "presses": [[action, *ack["screen"]] for action in actions],
            "report": report,
            "shell": ack["shell"],
        }
        value = json.dumps({"message": json.dumps(message)})
        await self._ask_for_run(WidgetState(id=self.channel_id, json_value=value))
        await self.until(lambda: self.ack["pressesApplied"] == ack["pressesApplied"] + len(actions))

    async def follow_up(self):
        if self.ledgers != self.reported_ledgers:
            await self.press("wake")

    @property
    def has_turn(self):
        mover = "OX"[len(self.ack["moves"]) % 2]
        return mover in self.ack["basis"]["game"]["yourMarks"] and not self.ack["ending"]

    @property
    def ledgers(self):
        return [*json.loads(self.ack["snapshot"])["tally"]["own"]]

    def _end_run(self):
        super()._end_run()
        for part in self._all("bidi_component"):
            if part.id.endswith("-channel"):
                self.channel_id, self.ack = part.id, json.loads(part.bytes)


class SoloPlayer(AppPlayer):
    options = "unbeatable O"


class Friends:
    """Two players in a room. With two servers, each has their own."""

    people = 2

    def __init__(self, *players):
        self.players, self.wishes = players, itertools.cycle(players)

    @classmethod
    @contextlib.asynccontextmanager
    async def visit(cls, servers, seed):
        async with AppPlayer.visit(servers, seed) as host:
            await host.press("invite", "invite-cancel")
            async with AppPlayer.visit(servers, seed + 1, host.query) as guest:
                yield cls(host, guest)

    async def tap(self):
        movers = [player for player in self.players if player.has_turn]
        self.mover = movers[0] if movers else next(self.wishes)
        await self.mover.tap()

    async def follow_up(self):
        for player in self.players:
            await player.until(lambda p=player: p.ack["moves"] == self.mover.ack["moves"])
            await player.follow_up()
