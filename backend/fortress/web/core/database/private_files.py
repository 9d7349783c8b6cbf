"""The database holds e-mail addresses and password hashes, so only its owner may read it."""

import logging
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# The database with its log, backups of it, and what numba compiles in the Docker image.
_OURS = "fortress*", "*.db", "compiled"
_logger = logging.getLogger(__name__)


def create_private(file: Path) -> None:
    """An empty file, which must be new. SQLite takes one for an empty database."""
    file.touch(mode=0o600, exist_ok=False)


def guard_folder(folder: Path) -> None:
    """Makes or closes the data folder. One that has other uses, such as /tmp, is left open."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    is_shared = folder.stat().st_mode & stat.S_ISVTX
    if not is_shared and all(any(map(entry.match, _OURS)) for entry in folder.iterdir()):
        _close_to_others(folder)


@contextmanager
def guarding_database(file: Path) -> Iterator[None]:
    """Makes a SQLite file or, once it has proved to be a database, closes it to others."""
    file = file.resolve()
    with suppress(FileExistsError):
        create_private(file)  # the files that SQLite adds beside it take its mode
    yield
    for ending in ("", "-wal", "-shm"):
        part = Path(f"{file}{ending}")
        if part.is_file():
            _close_to_others(part)


def _close_to_others(path: Path) -> None:
    try:
        mode = stat.S_IMODE(path.stat().st_mode)
        if mode & 0o077:
            path.chmod(mode & ~0o077)
    except FileNotFoundError:
        pass  # a log, which another process has just finished with
    except OSError as failure:
        _logger.warning("Other users may be able to read %s: %s", path, failure.strerror)
