"""For a search that a process should make only once, however many visitors ask at the same time."""

import threading
from collections.abc import Callable
from functools import cache, wraps
from typing import TypeVar

T = TypeVar("T")


def once(work_out: Callable[[], T]) -> Callable[[], T]:
    """`cache` alone would let every caller start it who comes before the first has finished."""
    remembered, lock = cache(work_out), threading.Lock()

    @wraps(work_out)
    def answer() -> T:
        with lock:
            return remembered()

    return answer
