"""Each run's backstage work: find the visitor's table, bring it up to date and save it."""

import secrets
import time
from dataclasses import dataclass, field

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tictactoe import presses, snapshot, storage, whole_page
from tictactoe.table import Table
from tictactoe.tally import Tally
from tictactoe.ui import alarm, scripts


@dataclass
class Session:
    table: Table
    tally: Tally
    # A page that has just opened loads the board first, and the hidden parts a moment later.
    is_opening: bool
    # An open page re-sends old answers to a new session, so each session names its own readers.
    name: str = field(default_factory=lambda: secrets.token_hex(4))

    @property
    def alarm_at(self) -> float | None:
        if self.is_opening:
            return 0.0
        due = (
            # Once a press has come from taps.js, that script times the computer's replies.
            None if self.table.last_press else self.table.reply_due_at,
            self.tally.give_up_at if self.tally.others is None else None,
        )
        return None if self.table.has_dialog else min(filter(None, due), default=None)

    @property
    def outside(self) -> object:
        """What the page holds outside the game's fragment. A change takes a whole-page run."""
        table, tally = self.table, self.tally
        if table.has_dialog:  # all else can wait: a whole-page run makes a dialog blink
            return "restart" if table.confirming_restart else "review"
        return table.next_options, tally.toast_due, tally.toast_until, self.alarm_at

    @property
    def reader_key(self) -> str:
        return f"reader-{self.name}-{self.table.games_finished}-{self.tally.misses}"


def resume() -> tuple[Table, Tally]:
    """The visitor's table, with everything that the page has sent applied to it, and saved."""
    with _hidden("backstage"):
        slot = st.empty()  # the snapshot is read before catching up, but written after
        if "session" in st.session_state:
            session: Session = st.session_state.session
            session.is_opening = False
            _catch_up(session)
            whole_page.rerun_unless_showing(session.outside)
            st.session_state.snapshot = snapshot.dump(session.table, session.tally)
            _mount_snapshot(slot)
            _mount_storage(session)
        else:
            handed_back = _mount_snapshot(slot)
            session = Session(*snapshot.load(handed_back), is_opening=not handed_back)
            st.session_state.session = session
            if session.is_opening:
                slot.empty()
            else:
                _catch_up(session)
                _mount_storage(session)
    return session.table, session.tally


def current() -> tuple[Table, Tally]:
    session: Session = st.session_state.session
    return session.table, session.tally


def mount_page_backstage() -> None:
    """The hidden parts that only a run of the whole page may change."""
    session: Session = st.session_state.session
    with _hidden("backstage-page"):
        if not session.is_opening:
            whole_page.stamp(session.outside)
        # The opening alarm stands in another place, so Streamlit ignores its late rings.
        alarm.rerun_at(session.alarm_at)


def _hidden(key: str) -> DeltaGenerator:
    return st.container(key=key, height=1, border=False)


def _mount_snapshot(slot: DeltaGenerator) -> str:
    """The page keeps this widget's value, and hands it to whichever session it meets next."""
    return slot.text_input("Snapshot", key="snapshot")


def _catch_up(session: Session) -> None:
    message = scripts.listen()
    with session.table.lock:
        presses.land(session.table, message)
        session.table.reply_if_due(time.monotonic())
        _check_storage(session)


def _mount_storage(session: Session) -> None:
    table, tally = session.table, session.tally
    storage.mount_games_writer(table.id, table.games_finished)
    if table.has_chosen:
        storage.mount_options_writer(table.next_options)
    # Unmounting the reader is what frees its answer, which holds other apps' keys too.
    if tally.needs_check(table.games_finished):
        storage.mount_reader(session.reader_key)


def _check_storage(session: Session) -> None:
    table, tally, games = session.table, session.tally, session.table.games_finished
    answer = st.session_state.get(session.reader_key)
    if answer is not None and tally.needs_check(games):
        stored = storage.parse(answer, table.id)
        if stored.options and tally.others is None:  # a later answer could be another tab's choice
            table.recall(stored.options)
        tally.hear(games, stored_own=stored.own_games, stored_others=stored.other_games)
    if tally.needs_check(games):
        tally.wait(games, time.monotonic())
