"""The tests of rooms in memory, with this folder's homes."""

from tests.rooms.test_rooms import *  # noqa: F403
