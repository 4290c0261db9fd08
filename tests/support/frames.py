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


class Holdup:
    """Holds back the server's messages, so that a page can be met half drawn."""

    def __init__(self):
        self._first, self._held = None, []

    def prepare(self, page):
        def listen(socket):
            socket.connect_to_server().on_message(lambda frame: self._pass_on(socket, frame))

        page.route_web_socket("**/stream", listen)

    def start_at(self, widget_key):
        self._first = f"-{widget_key}".encode()

    def end(self):
        self._first = None
        while self._held:
            socket, frame = self._held[0]
            socket.send(frame)
            self._held.pop(0)  # only now, or a frame that arrives meanwhile could overtake it

    def _pass_on(self, socket, frame):
        if self._held or (self._first and self._first in frame):
            self._held.append((socket, frame))
        else:
            socket.send(frame)
