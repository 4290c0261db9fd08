"""Reads what the server sends on Streamlit's socket."""

from streamlit.proto.ForwardMsg_pb2 import ForwardMsg


def ends_whole_run(frame):
    message, finished = ForwardMsg.FromString(frame), ForwardMsg.FINISHED_SUCCESSFULLY
    return message.HasField("script_finished") and message.script_finished == finished
