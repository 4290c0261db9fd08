"""Rooms in Redis or Valkey, shared by every process that has its address."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tictactoe.rooms.store import IDLE_SECONDS, MAX_ROOMS, Change, DownError, FullError, RoomStore

TIMEOUT_SECONDS = 1
_ROOM, _EXPIRIES, _NEWS = "tictactoe:room:", "tictactoe:expiries", "tictactoe:news"


class RedisStore(RoomStore):
    def __init__(
        self, url: str, max_rooms: int = MAX_ROOMS, idle_seconds: float = IDLE_SECONDS
    ) -> None:
        super().__init__(max_rooms, idle_seconds)
        self.client = redis.Redis.from_url(
            url,
            decode_responses=True,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            health_check_interval=15,
            retry=Retry(NoBackoff(), 0),  # the page asks again, and no run should wait
        )
        self.is_subscribed = threading.Event()
        threading.Thread(target=self._relay_news, daemon=True).start()

    def update(self, code: str, change: Change) -> None:
        def transaction(pipe: Any) -> None:
            old, now = pipe.get(_ROOM + code), time.time()
            if (text := change(old)) is None:
                return
            if old is None and pipe.zcount(_EXPIRIES, now, "+inf") >= self.max_rooms:
                raise FullError
            pipe.multi()
            pipe.set(_ROOM + code, text, pxat=int(1000 * (now + self.idle_seconds)))
            pipe.zadd(_EXPIRIES, {code: now + self.idle_seconds})
            pipe.zremrangebyscore(_EXPIRIES, 0, now)

        with _down_on_error():
            self.client.transaction(transaction, _ROOM + code)

    def announce(self, code: str, by: str) -> None:
        with _down_on_error():
            self.client.publish(_NEWS, f"{code} {by}")

    def _relay_news(self) -> None:
        while True:
            with suppress(redis.RedisError, OSError), self.client.pubsub() as news:
                news.subscribe(_NEWS)
                while True:
                    self._relay(news.get_message(timeout=15))
            self.is_subscribed.clear()
            time.sleep(TIMEOUT_SECONDS)

    def _relay(self, message: dict[str, Any] | None) -> None:
        if message and message["type"] == "message":
            code, _, by = message["data"].partition(" ")
            self._call_listeners(code, by)
        elif message and message["type"] == "subscribe":  # any news until now was missed
            for code in [*self._listeners]:
                self._call_listeners(code, by="")
            self.is_subscribed.set()


@contextmanager
def _down_on_error() -> Iterator[None]:
    try:
        yield
    except redis.RedisError as error:
        raise DownError from error
