"""Gzips text that comes in pieces. A piece is compressed once, whatever stands around it."""

import gzip
import struct
import zlib
from collections.abc import Iterable, Iterator
from itertools import groupby

from anyio import to_thread
from fastapi import Request, Response
from sqlalchemy.util.concurrency import await_, in_greenlet

from fortress.web.core.caches import cached_by_content

LEVEL = 3  # 5 takes twice as long, to save about a tenth

# The defaults would clear 256 kB for each piece, and most pieces have a few kB.
_WINDOW_BITS, _MEMORY_LEVEL = 13, 5
_LONG, _LARGE = 2000, 300_000  # characters
_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
_LAST_BLOCK = b"\x03\0"


def accepts_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def gzip_in_place(response: Response) -> None:
    """The middleware then leaves it alone."""
    response.body = gzip.compress(response.body, LEVEL, mtime=0)
    response.headers["Content-Encoding"] = "gzip"
    response.headers["Content-Length"] = str(len(response.body))
    response.headers.add_vary_header("Accept-Encoding")


def encode(request: Request, pieces: Iterable[str]) -> tuple[bytes, dict[str, str]]:
    """A body, and the headers that say how it is encoded."""
    headers = {"Vary": "Accept-Encoding"}
    if not accepts_gzip(request):
        return "".join(pieces).encode(), headers
    pieces = list(pieces)
    if in_greenlet() and sum(map(len, pieces)) > _LARGE:  # or it would hold up the event loop
        body = await_(to_thread.run_sync(gzip_pieces, pieces))
    else:
        body = gzip_pieces(pieces)
    return body, headers | {"Content-Encoding": "gzip"}


def gzip_pieces(pieces: Iterable[str]) -> bytes:
    blocks = []
    checksum = length = 0
    for plain, deflated in map(_deflate, _with_short_ones_joined(pieces)):
        blocks.append(deflated)
        checksum = zlib.crc32(plain, checksum)
        length += len(plain)
    return b"".join((_HEADER, *blocks, _LAST_BLOCK, struct.pack("<II", checksum, length)))


def _with_short_ones_joined(pieces: Iterable[str]) -> Iterator[str]:
    for is_long, run in groupby(pieces, lambda piece: len(piece) >= _LONG):
        if is_long:
            yield from run
        else:
            yield "".join(run)


def _size_with_key(both: tuple[bytes, bytes]) -> int:
    plain, deflated = both
    return 3 * len(plain) + len(deflated)  # the key takes about two bytes for each character


@cached_by_content(24, _size_with_key)
def _deflate(text: str) -> tuple[bytes, bytes]:
    """Its bytes, and blocks that end on a byte and refer to no others, so that any can follow."""
    plain = text.encode()
    compressor = zlib.compressobj(LEVEL, wbits=-_WINDOW_BITS, memLevel=_MEMORY_LEVEL)
    return plain, compressor.compress(plain) + compressor.flush(zlib.Z_SYNC_FLUSH)
