"""What the rest of a visit may ask of any mode, besides its `update`, `view` and `local`."""

from msgspec import Struct


class BaseMode(Struct, tag=True, omit_defaults=True):
    @property
    def code(self) -> str:
        """The room that the page's address should name."""
        return ""

    @property
    def would_lose_a_game(self) -> bool:
        """Whether going into another mode needs a question first."""
        return False

    @property
    def room_to_share(self) -> bool:
        """Whether Invite has a link to show already."""
        return False
