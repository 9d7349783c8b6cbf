"""The page on what the site stores leaves nothing out, and names nothing that is gone."""

import re
from html import unescape

import pytest

from fortress.web.accounts import cookies
from fortress.web.privacy import stored
from fortress.web.tables import Base
from tests.support.requirements import ROOT

_WRITES = re.compile(r"\b(writeStored|persistentStore|setItem)(?:<\w+>)?\(\s*([\"`]\w+)?")
_KEY = re.compile(r"[\"`]fortress\.(\w+)(?:\.[^\"`]*)?[\"`]")
_NAME = re.compile(r"name = [^;]*`(\w+)\.\$")


def names(things):
    return {name for thing in things for name in thing.names}


def browser_sources():
    found = (ROOT / "frontend/src").rglob("*.ts*")
    return {path: path.read_text() for path in found if ".test." not in path.name}


def keys_written(source):
    """A key is spelt out where it is written, or else as a constant or a `name` in that file."""
    for function, spelt in _WRITES.findall(source):
        if function == "setItem":
            yield from _KEY.findall(source)
        else:
            yield from [spelt[1:]] if spelt else _NAME.findall(source) or ["(unknown)"]


def test_it_accounts_for_every_table():
    assert names(stored.IN_THE_DATABASE) == set(Base.metadata.tables)


def test_it_accounts_for_every_cookie():
    sources = {path: path.read_text() for path in (ROOT / "backend").rglob("*.py")}
    call = r"cookies\.(?:set_cookie\(\s*request, \w+|cookie_header\(\s*request), ([\w.\"]+)"
    calls = re.findall(call, "".join(sources.values()))
    set_by_the_server = {getattr(cookies, name.removeprefix("cookies.")) for name in calls}
    assert names(stored.IN_COOKIES) == set_by_the_server
    direct = re.compile(r"(?<!cookies)\.set_cookie\(|set-cookie", re.IGNORECASE)
    setters = {path.name for path, text in sources.items() if direct.search(text)}
    assert setters == {"cookies.py", "identify.py"}


def test_it_accounts_for_every_key_in_the_browser():
    sources = browser_sources()
    del sources[ROOT / "frontend/src/ui/browser/storage.ts"]  # it writes what others name
    keys = {f"fortress.{key}" for source in sources.values() for key in keys_written(source)}
    assert names(stored.IN_THE_BROWSER) == keys
    for path, source in sources.items():
        assert not re.search(r"document\.cookie|cookieStore|indexedDB|caches\.open", source), path
        assert "setItem(" not in source or _KEY.search(source), path


@pytest.mark.parametrize("path", ["/", "/register", "/account"])
def test_it_is_linked(ada, path):
    assert ada.page(path).text.count('href="/privacy"') == (1 if path == "/" else 2)


def test_it_shows_every_thing(stranger):
    page = unescape(stranger.page("/privacy").text)
    for thing in (thing for things in stored.PLACES.values() for thing in things):
        assert all(words in page for words in (thing.what, thing.seen_by, thing.kept))
