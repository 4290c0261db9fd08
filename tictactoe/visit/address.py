"""What the page's address names: a room, a chapter, or with neither the opening screen."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from tictactoe.rooms import links
from tictactoe.teaching import chapters

_LAST_CHAPTER = chapters.FINAL + 1
_CHAPTER = re.compile(rf"[?&;]\s*chapter\s*=\s*([1-{_LAST_CHAPTER}])(?!\w)")


class Address(Struct, frozen=True, omit_defaults=True):
    """Its fields are the query's parameters."""

    room: str = ""  # a code, or `codes.NOT_A_CODE`
    chapter: Annotated[int, Meta(ge=0, le=_LAST_CHAPTER)] = 0  # counted from 1, as players do

    @classmethod
    def read(cls, text: str) -> "Address":
        if code := links.read(text).code:
            return cls(room=code)
        found = _CHAPTER.search(links.unspoilt(text))
        return cls(chapter=int(found[1])) if found else cls()
