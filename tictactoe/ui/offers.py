"""The quiet line above the status: a note, or the next likely step."""

import streamlit as st

from tictactoe.opponent import Level
from tictactoe.ui import status
from tictactoe.ui.controls import button
from tictactoe.visit.friend import RoomClient
from tictactoe.visit.state import Visit

_WAITING = "Waiting for the room. Nothing is lost."
NOTICES = {
    "bad link": "That link is not a whole invitation, so ask your friend to send it again.",
    "expired": "That link has expired or is mistyped, so ask your friend for a new one.",
    "full": "Sorry, every room is in use. Please try again later.",
    "too fast": "That is a lot of invitations. Please wait a minute.",
    "waiting": _WAITING,
}


def draw(visit: Visit) -> None:
    table = visit.table
    with st.container(key="offers", horizontal=True):
        if status.detail(visit):  # it stands in the same place
            return
        if table.friend:
            _draw_for_room(visit, table.friend)
        elif table.notice:
            st.info(NOTICES[table.notice])
        elif table.has_lost:
            st.info("Review shows where it went wrong")
        elif table.game.is_over and table.match.pairing.level is Level.UNBEATABLE:
            st.info("A tie with Unbeatable is the best result there is")
        else:
            if table.kept:
                button("Resume", "resume", "tertiary")
            if table.offers_computer:
                button("Play the computer", "play-computer", "tertiary")
            if not table.match.started:
                button("Invite a friend", "invite", "tertiary")


def _draw_for_room(visit: Visit, friend: RoomClient) -> None:
    room = friend.room
    if friend.is_cut_off:
        st.info(_WAITING)
    elif friend.place is None and visit.tally.others is None:
        st.info("Joining…")
    elif friend.side is None and room.claimant == friend.me and room.claimed is not None:
        st.info("Asking the other player about the seat…")
    elif friend.side is None:
        st.info("Both seats are taken: you are watching")
        if room.away_place(friend.now) is not None:
            button("Ask for the away seat", "ask-seat", "tertiary")
    else:
        st.info(_about_the_friend(friend))
        if friend.is_asking and room.match.in_progress and not visit.frame.dialog:
            button("CANCEL", "restart-cancel", "tertiary")
        elif friend.presence in ("yet to come", "gone"):
            button("Share the link", "invite", "tertiary")


def _about_the_friend(friend: RoomClient) -> str:
    is_here = friend.presence == "here"
    if friend.is_asking:
        return "Waiting for your friend" + (" to agree" if is_here else ", who is away")
    if friend.is_asked and is_here:
        return "Your friend wants a new game"
    if friend.is_asked:
        return "Your friend is away, and wants a new game"
    return f"Your friend {'has left' if friend.presence == 'gone' else f'is {friend.presence}'}"
