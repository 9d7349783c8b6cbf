"""The machine's own Chromium, for the tests and the benchmarks."""

import shutil

# It may reach nothing but loopback.
FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# The shell opens no browser window for each page, and so needs half the time.
_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)
