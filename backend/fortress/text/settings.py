"""Reads the keys of the FORTRESS block."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import Any

from fortress.model.characters import tidy_glyph
from fortress.model.checks.diagnostics import error, unknown
from fortress.model.checks.validation import undefined
from fortress.model.fortress import Entity, Fortress
from fortress.model.lines import SETTINGS, TEXT_LINES
from fortress.model.phrases import GoalTerm
from fortress.text.log import ReadingLog
from fortress.text.outline import Outline
from fortress.text.phrases import PhraseReader
from fortress.text.signs import narrow
from fortress.text.span import Span
from fortress.text.titles import Title

_SETTING = re.compile(r"([^:\uff1a]+)[:\uff1a]\s*(.*)")
_ESCAPE = re.compile(r"\\([n\\])")

Settings = dict[str, Span]


def read_keys(outline: Outline, log: ReadingLog) -> Settings:
    """Each key's value. A key with nothing after it keeps its default."""
    settings: Settings = {}
    by_line = attrgetter("line")
    for line in sorted([*outline.stray_settings, *outline.lines(Title.SETTINGS)], key=by_line):
        if not (parts := line.split(_SETTING)):
            log.malformed(("settings",), line, 'a setting is written "name: My fortress"')
            continue
        key = "_".join(narrow(parts[0].text).lower().split())
        if key not in SETTINGS:
            log.add(unknown("key", ("settings",), parts[0].text.strip(), SETTINGS), line)
        elif key in settings:
            message = f'"{key}" is already set on line {settings[key].line}: keep one of the two'
            log.add(error("repeated-key", ("settings",), message), line)
        else:
            settings[key] = parts[1] if key in TEXT_LINES else outline.uncommented(parts[1])
            log.mark((key,), parts[1])
    return {key: value for key, value in settings.items() if value.text}


def apply_settings(fortress: Fortress, settings: Settings, log: ReadingLog) -> Fortress:
    glyphs = fortress.labels()
    values: dict[str, Any] = {}
    for key, span in settings.items():
        match key:
            case "name" | "seed" | "parent":
                values[key] = log.text((key,), span)
            case "notes":
                typed = log.text((key,), span)
                values[key] = _ESCAPE.sub(lambda found: found[1].replace("n", "\n"), typed)
            case "rules" | "font":
                values[key] = "-".join(narrow(span.text).lower().split())
            case "version" | "inactive_limit" if (n := log.number((key,), span)) is not None:
                values[key] = n
            case "win" | "lose":
                values[key] = _read_goal(key, span, glyphs, log)
    solid, alert = (_read_glyphs(key, settings, glyphs, log) for key in ("solid", "alert"))
    entities: tuple[Entity, ...] = tuple(
        replace(entity, solid=entity.glyph in solid, alert=entity.glyph in alert)
        for entity in fortress.entities
    )
    return replace(fortress, entities=entities, **values)


def _read_goal(
    key: str, span: Span, glyphs: Collection[str], log: ReadingLog
) -> tuple[GoalTerm, ...]:
    phrases = PhraseReader(GoalTerm, glyphs, log)
    words = span.words()
    runs = groupby(words, key=lambda word: word.text.lower() == "and")
    terms = [list(run) for joining, run in runs if not joining]
    if len(words) - sum(map(len, terms)) != len(terms) - 1:
        log.malformed((key,), span, '"and" stands between two parts of a goal')
    return tuple(phrases.read((key, n), term) for n, term in enumerate(terms))


def _read_glyphs(
    key: str, settings: Settings, glyphs: Collection[str], log: ReadingLog
) -> set[str]:
    listed = set()
    for word in settings[key].words() if key in settings else []:
        glyph = tidy_glyph(word.text)
        if glyph not in glyphs:
            log.add(undefined("undefined-target", (key,), glyph, glyphs), word)
        listed.add(glyph)
    return listed
