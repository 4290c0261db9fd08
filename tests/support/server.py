"""Real servers on the loopback address."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[2]
STREAMLIT_RUN = (sys.executable, "-m", "streamlit", "run")
# What Community Cloud sets, whatever config.toml says. Its fifth, usage statistics, would report
# each test to Streamlit, so only tests/app/test_flows.py turns that on, where no browser runs.
CLOUD = {
    "client.showErrorDetails": "false",
    "runner.fastReruns": "true",
    "server.runOnSave": "true",
    "server.enableXsrfProtection": "true",
}
SERVE = (*STREAMLIT_RUN, "serve.py")


def dev_flags():
    return re.findall(r"--[\w.]+=\S+", (ROOT / "Makefile").read_text().partition("\ndev:")[2])


def copy_project(folder):
    for name in ("tictactoe", ".streamlit"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("app.py", "serve.py", "Makefile"):
        shutil.copy(ROOT / name, folder)
    return folder


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Program:
    """Runs `_command`, which listens on `port`."""

    def __init__(self, cwd=ROOT, environment=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._cwd, self._environment = cwd, os.environ | (environment or {})

    def __enter__(self):
        self._log = tempfile.TemporaryFile("a+", errors="replace")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._log.close()

    def start(self):
        self.process = subprocess.Popen(
            self._command,
            cwd=self._cwd,
            env=self._environment,
            stdout=self._log,
            stderr=subprocess.STDOUT,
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

    @property
    def megabytes(self):
        return psutil.Process(self.process.pid).memory_info().rss / 1e6

    @property
    def cpu_seconds(self):
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    @property
    def threads(self):
        return psutil.Process(self.process.pid).num_threads()

    def wait_until_idle(self):
        while psutil.Process(self.process.pid).cpu_percent(interval=0.5) > 10:
            pass

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Server(Program):
    def __init__(self, *flags, command=(*STREAMLIT_RUN, "app.py"), cwd=ROOT, environment=None):
        super().__init__(cwd, environment)
        self._command = [
            *command,
            "--server.address=127.0.0.1",
            f"--server.port={self.port}",
            "--server.headless=true",
            "--browser.gatherUsageStats=false",
            *flags,
        ]
