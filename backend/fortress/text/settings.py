"""Reads the keys of the FORTRESS block."""

import re
from collections.abc import Mapping
from dataclasses import replace
from operator import attrgetter
from typing import Any

from fortress.model.characters import tidy_glyph
from fortress.model.checks.diagnostics import error, unknown
from fortress.model.checks.phrase_errors import by_name, undefined
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, View
from fortress.model.lines import SETTINGS, TEXT_LINES
from fortress.model.vocabulary import LIMITS
from fortress.text.log import ReadingLog
from fortress.text.machines import LineReader
from fortress.text.outline import Outline
from fortress.text.signs import key_named, narrow, unescape_notes, whole_number
from fortress.text.span import Span
from fortress.text.titles import Title

_SETTING = re.compile(r"([^:\uff1a]+)[:\uff1a]\s*(.*)")
_VIEW = re.compile(r"([0-9]+)\s*(?:x|×|\*|by)\s*([0-9]+)", re.IGNORECASE)
_ANSWERS = dict.fromkeys(["yes", "true", "on"], True) | dict.fromkeys(["no", "false", "off"], False)
_GOALS = "win", "lose"

Settings = dict[str, Span]


def read_keys(outline: Outline, log: ReadingLog) -> Settings:
    """Each key's value. A key with nothing after it keeps its default."""
    settings: Settings = {}
    by_line = attrgetter("line")
    for line in sorted([*outline.stray_settings, *outline.lines(Title.SETTINGS)], key=by_line):
        if not (parts := line.split(_SETTING)):
            log.malformed(("settings",), line, 'a setting is written "name: My fortress"')
            continue
        key = key_named(parts[0].text)
        if key not in SETTINGS:
            log.add(unknown("key", ("settings",), parts[0].text.strip(), SETTINGS), line)
        elif key in settings:
            message = f'"{key}" is already set on line {settings[key].line}: keep one of the two'
            log.add(error("repeated-key", ("settings",), message), line)
        else:
            # A goal's reader takes its comment, to tell that from a division.
            is_goal = key in _GOALS and parts[1].cut_comment()[0].text
            settings[key] = (
                parts[1] if key in TEXT_LINES or is_goal else outline.uncommented(parts[1])
            )
            log.mark((key,), parts[1])
    return {key: value for key, value in settings.items() if value.text}


def apply_settings(
    fortress: Fortress, settings: Settings, reader: LineReader, log: ReadingLog
) -> Fortress:
    glyphs = fortress.labels()
    values: dict[str, Any] = {}
    for key, span in settings.items():
        value = reader.goal(key, span) if key in _GOALS else _read_value(key, span, log)
        if value is not None:
            values[key] = value
    solid, alert = (_read_glyphs(key, settings, glyphs, log) for key in ("solid", "alert"))
    entities: tuple[Entity, ...] = tuple(
        replace(entity, solid=entity.glyph in solid, alert=entity.glyph in alert)
        for entity in fortress.entities
    )
    return replace(fortress, entities=entities, **values)


def _read_value(key: str, span: Span, log: ReadingLog) -> object:
    """None for one that is not a field of the fortress, or that cannot be read."""
    word = "-".join(narrow(span.text).lower().split())
    match key:
        case "name" | "seed" | "parent" | "tags":
            return log.text((key,), span)
        case "notes":
            return unescape_notes(log.text((key,), span))
        case "rules" | "font" | "turns":
            return word
        case "realtime" if whole_number(span.text) is None:
            message = (
                f"realtime is a whole number of ticks a second, up to {LIMITS.realtime}:"
                ' write as in "realtime: 5", or leave it out to wait for each key'
            )
            log.add(error("bad-number", (key,), message), span)
        case "version" | "inactive_limit" | "realtime":
            return log.number((key,), span)
        case "wrap" | "hints":
            if word not in _ANSWERS:
                log.malformed((key,), span, f'write "{key}: yes" or "{key}: no"')
            return _ANSWERS.get(word)
        case "view":
            if found := _VIEW.fullmatch(narrow(span.text)):
                return View(*(whole_number(side) or 0 for side in found.groups()))
            log.malformed((key,), span, 'write the width and the height, as in "view: 8x7"')
    return None


def _read_glyphs(
    key: str, settings: Settings, glyphs: Mapping[str, str], log: ReadingLog
) -> set[str]:
    listed = set()
    for word in settings[key].words() if key in settings else []:
        glyph = tidy_glyph(word.text)
        if glyph not in glyphs:
            named = by_name((key,), glyph, glyphs.items())
            log.add(named or undefined("undefined-target", (key,), glyph, glyphs), word)
        listed.add(glyph)
    return listed
