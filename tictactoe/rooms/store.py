"""Where rooms are kept, as text by their codes, and how their pages are told of a change."""

import threading
import time
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable

MAX_ROOMS = 5000
SAFE_SECONDS = 24 * 60 * 60  # a room that has been idle for longer gives way to a new one
KEEP_SECONDS = 30 * SAFE_SECONDS

Change = Callable[[str | None], str | None]

# Built-in errors, because a store outlives new code, whose own classes would not catch the old.
FullError = OverflowError  # there is no space for a new room
DownError = ConnectionError  # the store cannot be reached for now


class RoomStore(ABC):
    def __init__(self, max_rooms: int = MAX_ROOMS, safe_seconds: int = SAFE_SECONDS) -> None:
        self.max_rooms, self.safe_seconds = max_rooms, safe_seconds
        self._lock = threading.Lock()
        self._listeners: dict[str, dict[str, Callable[[], None]]] = {}

    @abstractmethod
    def update(self, code: str, change: Change) -> None:
        """Replace a room's text atomically. None is no room. `change` may be called again."""

    @abstractmethod
    def announce(self, code: str, by: str) -> None:
        """Call the room's listeners in every process, but for the one named `by`."""

    def listen(self, code: str, name: str, listener: Callable[[], None]) -> None:
        with self._lock:
            self._listeners.setdefault(code, {})[name] = listener

    def stop_listening(self, code: str, name: str, listener: Callable[[], None]) -> None:
        with self._lock:
            listeners = self._listeners.get(code, {})
            if listeners.get(name) is listener:  # the page's next session may have taken the name
                del listeners[name]
            if not listeners:
                self._listeners.pop(code, None)

    def _call_listeners(self, code: str, by: str) -> None:
        with self._lock:
            listeners = dict(self._listeners.get(code, {}))
        for name, listener in listeners.items():
            if name != by:
                listener()


class MemoryStore(RoomStore):
    """Rooms in this process alone."""

    def __init__(self, **limits: int) -> None:
        super().__init__(**limits)
        self._rooms: OrderedDict[str, tuple[float, str]] = OrderedDict()  # the longest idle first

    def update(self, code: str, change: Change) -> None:
        with self._lock:
            rooms, now = self._rooms, time.time()
            while rooms and next(iter(rooms.values()))[0] <= now - KEEP_SECONDS:
                rooms.popitem(last=False)
            if (text := change(rooms[code][1] if code in rooms else None)) is None:
                return
            if code not in rooms and len(rooms) >= self.max_rooms:
                if next(iter(rooms.values()))[0] > now - self.safe_seconds:
                    raise FullError
                rooms.popitem(last=False)
            rooms[code] = now, text
            rooms.move_to_end(code)

    def announce(self, code: str, by: str) -> None:
        self._call_listeners(code, by)
