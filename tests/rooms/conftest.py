import pytest

from tictactoe.rooms.store import MemoryStore


@pytest.fixture
def new_store():
    """Each call gives an empty store, as after a restart."""
    return MemoryStore


@pytest.fixture
def store(new_store):
    return new_store()
