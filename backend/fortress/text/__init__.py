"""The fortress text format."""

from fortress.text.reader import Reading, load, parse, read, read_stream
from fortress.text.writer import dumps

__all__ = ["Reading", "dumps", "load", "parse", "read", "read_stream"]
