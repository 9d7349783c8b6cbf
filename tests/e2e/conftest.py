import shutil

import pytest
from playwright.sync_api import expect

from scripts.local_site import Site
from tests.support.requirements import missing

expect.set_options(timeout=15_000)

CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"]
OFFLINE = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if chromium is None:
        missing("Chromium", "the browser tests")
    return {**browser_type_launch_args, "executable_path": chromium, "args": OFFLINE}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def page(page):
    """A page on which an uncaught error, or a request to a third party, fails the test."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    local = ("http://127.0.0.1:", "data:", "blob:")
    page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    yield page
    assert faults == []


@pytest.fixture
def studio(page, site):
    page.goto(f"{site.url}/studio")
    return page
