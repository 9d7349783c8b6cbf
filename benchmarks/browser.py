"""What the benchmarks in Chromium share."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from scripts.chromium import FLAGS, find_chromium
from scripts.local_site import Site

# A message posted from an animation frame arrives once that frame is painted.
PAINTED = """new Promise(done => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
}))"""


@contextmanager
def visit() -> Iterator[tuple[Site, Page]]:
    """A new site, and a page to open it in."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder)) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        yield site, browser.new_page(viewport={"width": 1440, "height": 900})


def print_table(unit: str, rows: Mapping[str, float]) -> None:
    print(f"| What | {unit} |\n|---|---:|")
    for what, value in rows.items():
        print(f"| {what} | {value:,.1f} |")
