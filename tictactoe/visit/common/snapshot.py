"""Values as text and back. Loading checks every field, since the text has been to a browser."""

from typing import TypeVar

import msgspec

MAX_LENGTH = 100_000  # a long visit's message is a tenth of this, unless many presses are saved

T = TypeVar("T")


def dump(value: object) -> str:
    return msgspec.json.encode(value).decode()


def load(text: object, kind: type[T]) -> T | None:
    """The value that `text` describes, or None if it is too long, malformed or impossible."""
    if not isinstance(text, str) or len(text) > MAX_LENGTH:
        return None
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None
