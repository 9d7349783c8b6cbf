import pytest
from playwright.sync_api import expect

from scripts.chromium import FLAGS, find_chromium
from scripts.local_site import Site
from tests.support.requirements import missing

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    chromium = find_chromium() or missing("Chromium", "the browser tests")
    return {**browser_type_launch_args, "executable_path": chromium, "args": FLAGS}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def page(page):
    """A page on which an uncaught error, a breach of its policy or a third party fails the test."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line))
    local = ("http://127.0.0.1:", "data:", "blob:")
    page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    yield page
    assert faults == []


@pytest.fixture
def studio(page, site):
    page.goto(f"{site.url}/studio")
    return page
