"""The tests of rooms in memory, with this folder's stores."""

from tests.rooms.test_locks import *  # noqa: F403
from tests.rooms.test_requests import *  # noqa: F403
from tests.rooms.test_rooms import *  # noqa: F403
from tests.rooms.test_seats import *  # noqa: F403
