"""What a visit may ask of any mode, and the address that names one."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from tictactoe.play.actions import Action
from tictactoe.rooms import links
from tictactoe.teaching import chapters
from tictactoe.visit.common.briefing import Briefing
from tictactoe.visit.common.shared import OpenDialog, SharedState
from tictactoe.visit.common.view import View

NOT_A_CHAPTER = -1
_CHAPTERS = {str(number): number for number in range(1, len(chapters.TITLES) + 1)}
_CHAPTER = re.compile(r"[?&;]\s*chapter\s*=\s*0*(\w*)")


class Address(Struct, frozen=True, omit_defaults=True):
    """Names a room, a chapter or, with neither, the opening screen. Its fields are the query's."""

    room: str = ""  # a code, or `codes.NOT_A_CODE`
    chapter: Annotated[int, Meta(ge=NOT_A_CHAPTER, le=len(_CHAPTERS))] = 0  # counted from 1

    @classmethod
    def read(cls, text: str) -> "Address":
        if code := links.read(text).code:
            return cls(room=code)
        found = _CHAPTER.search(links.unspoilt(text))
        return cls(chapter=_CHAPTERS.get(found[1], NOT_A_CHAPTER)) if found else cls()


class Mode(Struct, tag=True, omit_defaults=True):
    def update(self, action: Action, visit: SharedState) -> OpenDialog | None:
        """Do what the action asks, and give the dialog that it calls for, if any.

        An action that does not apply changes nothing: the screen that sent it may be out of date.
        """
        raise NotImplementedError

    def view(self, visit: SharedState) -> View:
        raise NotImplementedError

    def briefing(self, visit: SharedState) -> Briefing:
        raise NotImplementedError

    @property
    def address(self) -> Address:
        return Address()

    @property
    def has_link_to_share(self) -> bool:
        """Whether Invite has a link to show already."""
        return False
