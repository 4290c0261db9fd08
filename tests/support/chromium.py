"""Find Chromium or Chrome. Run as a module, it installs one if there is none."""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "CHROMIUM_PATH"
NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
MISSING = f"No Chromium or Chrome found. Install one, or set {SETTING} to its executable."
QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def find(playwright):
    if setting := os.environ.get(SETTING):
        return shutil.which(setting) or sys.exit(f"{SETTING} is not an executable: {setting}")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch_options(playwright):
    return {"executable_path": find(playwright) or sys.exit(MISSING), "args": QUIET_FLAGS}


@contextlib.contextmanager
def running():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options(playwright))


def install():
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-qqy", "chromium"], check=False, env=environment)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            install()
        print("Browser:", find(playwright) or sys.exit(MISSING))
