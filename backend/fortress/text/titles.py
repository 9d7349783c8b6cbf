"""The titles of a file's blocks, and how to know one as people type it."""

import re
from enum import StrEnum

from fortress.model.characters import quote
from fortress.model.checks.diagnostics import error
from fortress.model.checks.guesses import closest
from fortress.text.log import ReadingLog
from fortress.text.signs import COLON, DASH, narrow
from fortress.text.span import Span


class Title(StrEnum):
    SETTINGS = "-- FORTRESS --"
    NODES = "-- NODES --"
    EDGES = "-- EDGES --"
    WHENEVER = "-- WHENEVER --"
    NUMBERS = "-- NUMBERS --"
    WORLD_NUMBERS = "-- FORTRESS NUMBERS --"
    SCATTER = "-- FORTRESS SCATTER --"
    LEVEL = "-- FORTRESS LEVEL --"
    POSITIONS = "-- INIT ENT POS --"
    MAP = "-- INIT FORT --"
    PALETTE = "-- FORTRESS PALETTE --"
    COLOURS = "-- FORTRESS COLOURS --"
    SPRITES = "-- FORTRESS SPRITES --"
    LAYOUT = "-- FORTRESS LAYOUT --"
    ORIGINS = "-- FORTRESS ORIGINS --"


# What the model calls each block, to say where a comment stands.
BLOCK_NAMES = {
    Title.SETTINGS: "settings",
    Title.POSITIONS: "instances",
    Title.MAP: "map",
    Title.PALETTE: "palette",
    Title.COLOURS: "colours",
    Title.SPRITES: "sprites",
    Title.LAYOUT: "layouts",
    Title.ORIGINS: "origins",
    Title.WORLD_NUMBERS: "numbers",
    Title.SCATTER: "scatter",
}
# An entity's blocks, in the order in which they are written.
ENTITY_BLOCK_NAMES = {
    Title.NODES: "nodes",
    Title.EDGES: "edges",
    Title.WHENEVER: "whenever",
    Title.NUMBERS: "numbers",
}

_TITLES = {title.strip("- "): title for title in Title} | {"FORTRESS COLORS": Title.COLOURS}
_PREFIX = "FORTRESS "
_BY_LAST_WORD = {
    words.removeprefix(_PREFIX): title
    for words, title in _TITLES.items()
    if words.startswith(_PREFIX)
}
_BY_MEANING = {
    word: title
    for title, words in {
        Title.MAP: "MAP GRID BOARD",
        Title.SETTINGS: "SETTINGS",
        Title.NODES: "STATES ACTIONS",
        Title.EDGES: "TRANSITIONS",
        Title.WHENEVER: "RULES WHEN",
        Title.WORLD_NUMBERS: "VARIABLES",
        Title.POSITIONS: "POSITIONS",
    }.items()
    for word in words.split()
}
_LONGEST = 100  # characters, with all the dashes that anyone types
_DASHES = re.compile(DASH)
_BETWEEN_DASHES = re.compile(rf"{DASH}+\s*([A-Za-z][A-Za-z ]*?)\s*{DASH}+")
_RULED = re.compile(rf"{DASH}|=")
_COLON_WITHIN = re.compile(rf"{COLON}.")
_LETTERS = re.compile(r"[^\W\d_]+")


def is_title(text: str) -> bool:
    """Whether it has a title's form, whatever its words."""
    if text.startswith("--") and text.endswith("--"):
        return True
    # Typed dashes may have become one long one. A hyphen after it makes it an entity's heading.
    curled = _DASHES.match(text) and _DASHES.match(text[-1]) and "-" not in text
    return bool(curled) and _words(text) in _TITLES


def title_of(text: str) -> Title | None:
    return _TITLES.get(_words(text)) if is_title(text) else None


def recognise(line: Span, log: ReadingLog) -> Title | None:
    """The block's title, or the likeliest one, so that a slip here causes no further errors."""
    if title := title_of(line.text):
        return title
    guess = _likeliest(" ".join(_LETTERS.findall(_words(line.text[:_LONGEST]))))
    fix = f'did you mean "{guess}"?' if guess else f"use one of {', '.join(Title)}"
    log.add(error("unknown-block", ("blocks",), f"unknown block {quote(line.text)}: {fix}"), line)
    return guess


def _likeliest(words: str) -> Title | None:
    """The word that many titles start with must not make them all seem alike."""
    rest = words.removeprefix(_PREFIX)
    first = rest.partition(" ")[0]
    whole = _TITLES if rest == words else {}
    for typed, titles in ((words, whole), (first, _BY_LAST_WORD | _BY_MEANING), (rest, _TITLES)):
        if guess := closest(typed, titles):
            return titles[guess]
    return None


def after_greeting(line: Span) -> Span | None:
    """The title that ends a line such as "Try this: -- FORTRESS --"."""
    end = line.piece(max(0, len(line.text) - _LONGEST))
    for found in _BETWEEN_DASHES.finditer(end.text):
        if found.end() == len(end.text) and title_of(found[0]):
            return end.part(found)
    return None


def damaged(text: str) -> Title | None:
    """The title that a line such as "- NODES -" or "**-- FORTRESS --**" was meant to be."""
    start = text[:_LONGEST]
    if not _RULED.search(start) or text[0] == text[-1] == "#":
        return None
    if (found := _BETWEEN_DASHES.match(start)) and (title := title_of(found[0])):
        return title
    if _COLON_WITHIN.search(start):
        return None
    return _TITLES.get(" ".join(_LETTERS.findall(start)).upper())


def report_damage(line: Span, title: Title, log: ReadingLog) -> None:
    message = f'{quote(line.text)} is not quite a title: write "{title}" on a line of its own'
    log.add(error("unknown-block", ("blocks",), message), line)


def _words(text: str) -> str:
    return " ".join(narrow(_DASHES.sub(" ", text)).upper().split())
