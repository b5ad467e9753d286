"""The Chromium that tests and benchmarks drive: the one on PATH, else Playwright's own.

Run as a module, this installs one if there is none.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

HOME_NETWORK = "surefoot.test"
"""A name for this machine that, like an address on a home network, is not a secure context."""


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    rules = f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1"
    # With no graphics card, an imitated one is slower than drawing without.
    flags = [rules, "--no-proxy-server", "--disable-gpu"]
    return playwright.chromium.launch(executable_path=on_path(), args=flags)


def install():
    if on_path():
        return
    release = Path("/etc/os-release")
    debian = release.exists() and "ID=debian" in release.read_text().splitlines()
    if debian and os.geteuid() == 0:
        subprocess.run(["apt-get", "update"], check=True)
        subprocess.run(["apt-get", "install", "--yes", NAMES[0]], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
