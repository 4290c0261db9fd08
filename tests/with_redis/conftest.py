import pytest

from tests.browser.conftest import browser, open_app, playwright, server, spare_tabs  # noqa: F401
from tests.support.redis_server import RedisServer
from tictactoe.rooms.redis_home import RedisHome


@pytest.fixture
def redis_server():
    with RedisServer() as running:
        yield running


@pytest.fixture
def new_home(redis_server):
    """Each call gives an empty home, as after a restart."""

    def new_home(**limits):
        home = RedisHome(redis_server.url, **limits)
        home.client.flushall()
        assert home.is_subscribed.wait(10)
        return home

    return new_home


@pytest.fixture
def home(new_home):
    return new_home()
