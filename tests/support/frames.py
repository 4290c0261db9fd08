"""Reads what is sent on Streamlit's socket."""

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg


def ends_whole_run(frame):
    message, finished = ForwardMsg.FromString(frame), ForwardMsg.FINISHED_SUCCESSFULLY
    return message.HasField("script_finished") and message.script_finished == finished


def note_requests(page, requests):
    """Adds "page" or "game" for each run that the page asks for. Call it before the page loads."""

    def note(frame):
        message = BackMsg.FromString(frame)
        if message.HasField("rerun_script"):
            requests.append("game" if message.rerun_script.fragment_id else "page")

    page.on("websocket", lambda socket: socket.on("framesent", note))
