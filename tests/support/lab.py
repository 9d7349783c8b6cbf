"""What a visitor does in the lab."""

import base64
import json
import zlib

from playwright.sync_api import expect

SLOW = 120_000  # the first run on a new machine waits for the compiler


def at_step(page, step):
    expect(page.get_by_text(f"Step {step:,}", exact=True)).to_be_visible(timeout=SLOW)
    expect(page.get_by_role("progressbar")).to_have_count(0, timeout=SLOW)


def fragment(step=0, **run):
    packed = zlib.compress(json.dumps({"run": {"seed": "1", **run}, "step": step}).encode())
    return "1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def open_at(page, site, world, step=0, **run):
    page.goto(f"{site.url}/lab/{world}#{fragment(step, **run)}")
    at_step(page, step)
