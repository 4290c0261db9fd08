import pytest

from tictactoe.rooms.home import MemoryHome


@pytest.fixture
def new_home():
    """Each call gives an empty home, as after a restart."""
    return MemoryHome


@pytest.fixture
def home(new_home):
    return new_home()
