"""What release 0.1.0 wrote. tests/data/README.md describes it."""

import json
import lzma
import subprocess
from pathlib import Path

from sqlalchemy import make_url

from scripts.local_postgres import find_postgres
from tests.support.requirements import DATA

RELEASED = DATA / "release-0.1.0"


def unpacked(name):
    return lzma.decompress((RELEASED / f"{name}.xz").read_bytes())


BROWSER = json.loads(unpacked("browser.json"))


def restore_database(database_url):
    """Fills an empty database. Returns what is known of its rows, and what the API said of them."""
    url = make_url(database_url)
    kind = url.get_backend_name()
    if kind == "sqlite":
        Path(url.database).write_bytes(unpacked("sqlite.db"))
    else:
        psql = [find_postgres() / "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", database_url]
        subprocess.run(psql, input=unpacked("postgresql.sql"), check=True, capture_output=True)
    return json.loads(unpacked(f"{kind}-answers.json"))


def losses(old, new, place=""):
    """Each place where JSON does not hold what it held. Fields may have been added."""
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = {key: (value, new.get(key, "<missing>")) for key, value in old.items()}
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = dict(enumerate(zip(old, new, strict=True)))
    else:
        return [] if old == new else [(place, old, new)]
    return [loss for key, pair in pairs.items() for loss in losses(*pair, f"{place}/{key}")]
