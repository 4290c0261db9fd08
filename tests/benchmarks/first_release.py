"""The first release, from the git history, and a player who speaks its protocol."""

import contextlib
import html
import json
import re
import subprocess
import tempfile

from streamlit.proto.WidgetStates_pb2 import WidgetState

from tests.benchmarks.players import BaselinePlayer
from tests.support.server import ROOT, Server

COMMIT = "545fea0"


@contextlib.contextmanager
def server():
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
        with Server(cwd=folder) as running:
            yield running


class Player(BaselinePlayer):
    widgets = None

    @property
    def receipt(self):
        markup = "".join(element.body for element in self._all("html"))
        return json.loads(html.unescape(re.search('data-receipt="(.*?)"', markup)[1]))

    async def tap(self):
        receipt = self.receipt
        key = self.rng.choice(receipt["free"] or ["main-button"])
        presses = {"table": receipt["table"], "first": receipt["landed"] + 1, "keys": [key]}
        await self._answer({self.scripts_id: {"presses": presses}})
        assert self.receipt["landed"] == presses["first"], "the tap was lost"

    async def follow_up(self):
        """Its storage is a frame, which answers each request to read it."""
        if self.widgets is None:
            self.widgets = {}
            await self._answer()  # as the page's alarm does, to end the opening
            self.scripts_id = self._all("bidi_component")[0].id
        stored = {}
        for frame in self._all("component_instance"):
            asked = json.loads(frame.json_args)
            if asked["method"] == "setItem":
                stored[asked["itemKey"]] = asked["itemValue"]
            elif asked["method"] == "getAll":
                await self._answer({frame.id: stored})

    async def _answer(self, values=()):
        for name, value in dict(values).items():
            self.widgets[name] = WidgetState(id=name, json_value=json.dumps(value))
        for box in self._all("text_input"):
            self.widgets[box.id] = WidgetState(id=box.id, string_value=box.value)
        runs = self.runs
        await self._ask_for_run(*self.widgets.values())
        await self.until(lambda: self.runs > runs)
