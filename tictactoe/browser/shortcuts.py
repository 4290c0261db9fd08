"""Spares Streamlit work that it repeats in every run. docs/performance.md has the figures."""

import sys
from functools import cache

from streamlit import config
from streamlit.cursor import Cursor
from streamlit.delta_generator import DeltaGenerator
from streamlit.proto.RootContainer_pb2 import RootContainer


def take() -> None:
    DeltaGenerator.__init__ = _start_generator  # type: ignore[method-assign]
    # It searches all of its options six times a run for the theme, which never changes.
    config.get_options_for_section = cache(config.get_options_for_section)
    # Long enough for a run to end before its first messages are sent, so that they go together.
    sys.setswitchinterval(0.02)


def _start_generator(
    self: DeltaGenerator,
    root_container: int | None = RootContainer.MAIN,
    cursor: Cursor | None = None,
    parent: DeltaGenerator | None = None,
    block_type: str | None = None,
) -> None:
    """Streamlit makes one for each element, and each time also relabels all of its methods."""
    self._root_container, self._provided_cursor = root_container, cursor
    self._parent, self._block_type = parent, block_type
    self._creating_fragment_id = self._form_data = None
