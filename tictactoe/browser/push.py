"""Reruns a page's fragment from any thread. Streamlit has no public way, so this uses its own."""

from collections.abc import Callable

from streamlit import runtime
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner_utils.script_run_context import ThreadState, get_script_run_ctx

RETRY_SECONDS = 0.005


def for_this_fragment() -> Callable[[], None] | None:
    """None if the page has already gone, or under AppTest, which has no page."""
    context, fragment_id = get_script_run_ctx(), ThreadState.get().fragment_id
    if not (context and fragment_id and (first := _session(context.session_id))):
        return None
    loop, session_id = first._event_loop, context.session_id

    def rerun() -> None:
        if not (session := _session(session_id)):
            return
        if session._scriptrunner or not session._browser_queue.is_empty():
            # Ours would wipe the presses in a waiting request, or the unsent part of the board.
            loop.call_later(RETRY_SECONDS, rerun)
            return
        request = ClientState()
        request.CopyFrom(session._client_state)  # or the address would lose its room
        request.fragment_id = fragment_id
        session.request_rerun(request)

    def push() -> None:
        loop.call_soon_threadsafe(rerun)

    return push


def _session(session_id: str) -> AppSession | None:
    info = runtime.get_instance()._session_mgr.get_active_session_info(session_id)
    return info.session if info else None
