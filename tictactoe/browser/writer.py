"""The invisible frame, from streamlit-local-storage, that writes the count."""

# The package's LocalStorage class blocks until the browser has uploaded all of its storage, and
# stores a stray "undefined" key. Its component does neither, but is private: the version is pinned.
from streamlit_local_storage import _st_local_storage

from tictactoe.visit.exchange import stored
from tictactoe.visit.state import Visit


def mount(visit: Visit) -> None:
    """From the first result, since its frame is a download of 122 kB."""
    if not (games := visit.tally.games_in(visit.id)):
        return
    _st_local_storage(
        key="tictactoe-writer",
        method="setItem",
        itemKey=stored.GAMES_PREFIX + visit.id,
        itemValue=games,
        # Without options it stores a null. A dict here would make Streamlit import pandas.
        localStorageOptions=True,
        default=None,
        on_change=None,
        tab_index=-1,
    )
