"""A real redis-server on the loopback address. It saves nothing, so a restart empties it."""

import shutil
import sys

from tests.support.server import Program

PASSWORD = "s3cret-for-tests"


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return found or sys.exit(f"No {name}. On Debian: apt-get install redis-server nginx-light")


class RedisServer(Program):
    def __init__(self, *more_flags):
        super().__init__()
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{self.port}/0"
        self.setting = {"TICTACTOE_REDIS_URL": self.url}
        flags = ["--bind", "127.0.0.1", "--port", str(self.port), "--requirepass", PASSWORD]
        self._command = [program("redis-server"), *flags, "--save", "", *more_flags]
