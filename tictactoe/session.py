"""Before each run draws anything: find the visitor's table, bring it up to date and save it."""

import secrets
import time
from dataclasses import dataclass, field

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tictactoe import presses, snapshot, storage
from tictactoe.table import Table
from tictactoe.tally import Tally
from tictactoe.ui import alarm, scripts

A_DAY = 24 * 60 * 60


@dataclass
class Session:
    table: Table
    tally: Tally
    # An open page re-sends old answers to a new session, so each session names its own readers.
    name: str = field(default_factory=lambda: secrets.token_hex(4))
    drawn_outside: object = None

    @property
    def outside(self) -> object:
        """What the page shows outside the game's fragment. A change takes a whole-page run."""
        table = self.table
        if table.has_dialog:  # all else can wait: a whole-page run makes a dialog blink
            return "restart" if table.confirming_restart else "review"
        return table.next_options, self.tally.toast_due

    @property
    def reader_key(self) -> str:
        return f"reader-{self.name}-{self.table.games_finished}-{self.tally.misses}"


def resume() -> tuple[Table, Tally]:
    """The visitor's table, with everything that the page has sent applied to it, and saved."""
    with st.container(key="backstage", height=1, border=False):
        slot = st.empty()  # the snapshot is read before catching up, but written after
        if "session" in st.session_state:
            session: Session = st.session_state.session
            _catch_up(session)
            st.session_state.snapshot = snapshot.dump(session.table, session.tally)
            _mount_snapshot(slot)
            _mount_storage_and_alarm(session)
        else:
            handed_back = _mount_snapshot(slot)
            session = st.session_state.session = Session(*snapshot.load(handed_back))
            if handed_back:
                _catch_up(session)
                _mount_storage_and_alarm(session)
            else:
                # A page that has just opened loads the board first, and the rest a moment later.
                slot.empty()
                alarm.rerun_at(time.monotonic())

    if session.drawn_outside not in (None, session.outside):
        session.drawn_outside = None
        st.rerun()
    return session.table, session.tally


def for_whole_page() -> tuple[Table, Tally]:
    """The same table, for the parts that only a run of the whole page draws."""
    session: Session = st.session_state.session
    session.drawn_outside = session.outside
    # Only a page with an alarm asks for a run on reconnecting, which a new session needs.
    alarm.rerun_at(time.monotonic() + A_DAY)
    return session.table, session.tally


def _mount_snapshot(slot: DeltaGenerator) -> str:
    """The page keeps this widget's value, and hands it to whichever session it meets next."""
    return slot.text_input("Snapshot", key="snapshot")


def _catch_up(session: Session) -> None:
    message = scripts.listen()
    with session.table.lock:
        presses.land(session.table, message)
        session.table.reply_if_due(time.monotonic())
        _check_storage(session)


def _mount_storage_and_alarm(session: Session) -> None:
    table, tally = session.table, session.tally
    storage.mount_games_writer(table.id, table.games_finished)
    if table.has_chosen:
        storage.mount_options_writer(table.next_options)
    # Unmounting the reader is what frees its answer, which holds other apps' keys too.
    if tally.needs_check(table.games_finished):
        storage.mount_reader(session.reader_key)
    due = [at for at in (table.reply_due_at, tally.give_up_at) if at is not None]
    if due and not table.has_dialog:
        alarm.rerun_at(min(due))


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
