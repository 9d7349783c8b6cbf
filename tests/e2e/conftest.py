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
def new_context(new_context):
    """On any page, an uncaught error, a breach of its policy or a third party fails the test."""
    faults = []
    local = "http://127.0.0.1:", "data:", "blob:", "file:"

    def watched(**options):
        context = new_context(**options)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        context.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
        return context

    yield watched
    assert faults == []


@pytest.fixture
def studio(page, site):
    page.goto(f"{site.url}/studio")
    return page
