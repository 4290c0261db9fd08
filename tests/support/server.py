"""A real Streamlit server on the loopback address."""

import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STREAMLIT_RUN = (sys.executable, "-m", "streamlit", "run")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    def __init__(self, *flags, command=(*STREAMLIT_RUN, "app.py"), cwd=ROOT):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._cwd = cwd
        self._command = [
            *command,
            "--server.address=127.0.0.1",
            f"--server.port={self.port}",
            "--server.headless=true",
            "--browser.gatherUsageStats=false",
            *flags,
        ]

    def __enter__(self):
        self._log = tempfile.TemporaryFile("a+", errors="replace")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._log.close()

    def start(self):
        self.process = subprocess.Popen(
            self._command, cwd=self._cwd, stdout=self._log, stderr=subprocess.STDOUT
        )
        deadline = time.monotonic() + 60
        while not self._is_listening():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.05)

    def stop(self):
        self.process.kill()
        self.process.wait()

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
