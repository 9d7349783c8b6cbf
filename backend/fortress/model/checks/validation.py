"""The faults that make a fortress invalid. The engines trust whatever passes here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from fortress.model.characters import glyph_fault, quote
from fortress.model.checks.diagnostics import (
    Diagnostic,
    FormatError,
    capped,
    error,
    grouped,
    over_limit,
    unknown,
)
from fortress.model.checks.level_errors import level_errors, level_path
from fortress.model.checks.look_errors import look_errors, sprite_errors
from fortress.model.checks.phrase_errors import (
    Errors,
    Scope,
    glyph_errors,
    name_errors,
    phrase_errors,
    range_errors,
    text_errors,
    value_errors,
)
from fortress.model.entity import Entity
from fortress.model.fortress import FORMAT_VERSION, Fortress, Rules, Scatter, Turns
from fortress.model.lines import MARK
from fortress.model.phrases import Action, Expression, GoalTerm
from fortress.model.rules import Conditional, Line, Number, Path
from fortress.model.vocabulary import FONTS, LIMITS, PALETTE

NOT_RUNNABLE = error(
    "no-map", ("map",), "this is an entity file: add a map under -- INIT FORT -- to run it"
)


def require_runnable(fortress: Fortress) -> None:
    """Raise FormatError unless the fortress is valid and has a map."""
    if not isinstance(fortress, Fortress):
        given = type(fortress).__name__
        raise TypeError(f"expected a Fortress, not {given}: fortress.load reads one from a file")
    if errors := grouped(capped(find_errors(fortress))):
        raise FormatError(errors)
    if not fortress.map:
        raise FormatError([NOT_RUNNABLE])


def scope_of(fortress: Fortress) -> Scope:
    cast = {one.glyph: [number.name for number in one.numbers] for one in fortress.entities}
    numbers = [number.name for number in fortress.numbers]
    labels = fortress.labels().items()
    return Scope(cast, not fortress.map, numbers, fortress.version, labels=labels)


def find_errors(fortress: Fortress) -> Errors:
    edges = sum(len(entity.edges) for entity in fortress.entities)
    if refusal := refuse_outright(
        fortress.version, len(fortress.entities), edges, fortress.level_count
    ):
        yield refusal
        return
    if not fortress.entities and not fortress.map:
        yield error("empty", (), "no fortress here: an entity is a glyph above a -- NODES -- line")
    scope = scope_of(fortress)
    yield from _setting_errors(fortress)
    yield from _world_number_errors(fortress, scope)
    yield from _goal_errors(("win",), fortress.win, scope)
    yield from _goal_errors(("lose",), fortress.lose, scope)
    yield from _cast_errors(fortress.entities, scope)
    yield from _scatter_errors(fortress.scatter, replace(scope, kind="start"))
    yield from level_errors(fortress, scope.cast)
    yield from look_errors(fortress)


def refuse_version(version: int) -> Diagnostic | None:
    if version <= FORMAT_VERSION:
        return None
    message = (
        f"this fortress was made by a newer release, in a newer version of the format than"
        f" {FORMAT_VERSION}: upgrade Amorphous Fortress to open it"
    )
    return error("newer-version", ("version",), message)


def refuse_outright(version: int, entities: int, edges: int, levels: int) -> Diagnostic | None:
    """The errors that make it pointless to read any further."""
    if refusal := refuse_version(version):
        return refusal
    if entities > LIMITS.entities:
        return over_limit(("entities", LIMITS.entities), "entities", entities, LIMITS.entities)
    if edges > LIMITS.edges:
        return over_limit(("edges",), "edges", edges, LIMITS.edges)
    if levels > LIMITS.levels:
        return over_limit(level_path(LIMITS.levels + 1), "levels", levels, LIMITS.levels)
    return None


def _setting_errors(fortress: Fortress) -> Errors:
    yield from range_errors(("version",), "version", fortress.version, 1, FORMAT_VERSION)
    yield from text_errors(("name",), fortress.name, LIMITS.name)
    yield from text_errors(("notes",), fortress.notes, LIMITS.notes, lines=True)
    yield from _tag_errors(fortress.tags)
    yield from text_errors(("seed",), fortress.seed, LIMITS.seed)
    yield from text_errors(("parent",), fortress.parent, LIMITS.parent)
    yield from range_errors(
        ("inactive_limit",), "inactive_limit", fortress.inactive_limit, 1, LIMITS.inactive_limit
    )
    if fortress.rules not in get_args(Rules):
        yield unknown("rules", ("rules",), fortress.rules, get_args(Rules))
    if fortress.font not in FONTS:
        yield unknown("font", ("font",), fortress.font, FONTS)
    if fortress.turns not in get_args(Turns):
        yield unknown("turns", ("turns",), fortress.turns, get_args(Turns))
    yield from range_errors(("realtime",), "realtime", fortress.realtime, 0, LIMITS.realtime)
    for side in (fortress.view.width, fortress.view.height) if fortress.view else ():
        yield from range_errors(("view",), "view", side, LIMITS.smallest_side, LIMITS.largest_side)
    if fortress.rules == "classic" and fortress.rules_version == 2:
        message = (
            "classic rules know no numbers, places, lists, whenever rules, repeated nodes,"
            " levels, scatter, or settings of space and time:"
            ' write "rules: online"'
        )
        yield error("needs-online", ("rules",), message)


def _tag_errors(tags: Sequence[str]) -> Errors:
    path = ("tags",)
    if len(tags) > LIMITS.tags:
        yield over_limit(path, "tags", len(tags), LIMITS.tags)
        return
    for tag in tags:
        if len(tag) > LIMITS.tag:
            message = f"a tag has at most {LIMITS.tag} characters: put commas in {quote(tag)}"
            yield error("limit", path, message)
        elif MARK in tag:
            yield error("bad-character", path, f'remove "{MARK}" in the tag {quote(tag)}')
        else:
            yield from text_errors(path, tag, LIMITS.tag)


def _world_number_errors(fortress: Fortress, scope: Scope) -> Errors:
    yield from _number_errors(("numbers",), fortress.numbers, LIMITS.world_numbers, scope)
    # Names take any case, so one name has one spelling.
    spellings = {name.casefold(): name for name in scope.world_numbers}
    for owner, entity in enumerate(fortress.entities):
        for place, number in enumerate(entity.numbers[: LIMITS.own_numbers]):
            path = ("entities", owner, "numbers", place, "name")
            first = spellings.setdefault(number.name.casefold(), number.name)
            if first in scope.world_numbers:
                message = f"{quote(first)} is a world number already: give this one another name"
                yield error("repeated-number", path, message)
            elif first != number.name:
                yield error(
                    "bad-name", path, f"spell this as the other entity does: {quote(first)}"
                )


def _number_errors(path: Path, numbers: Sequence[Number], limit: int, scope: Scope) -> Errors:
    if len(numbers) > limit:
        yield over_limit((*path, limit), "numbers", len(numbers), limit)
        return
    seen = set()
    for place, number in enumerate(numbers):
        here = (*path, place)
        yield from name_errors((*here, "name"), number.name)
        if number.name.casefold() in seen:
            message = f"there is already a number {quote(number.name)}: keep one"
            yield error("repeated-number", (*here, "name"), message)
        seen.add(number.name.casefold())
        yield from _declaration_errors(here, number, scope)


def _declaration_errors(path: Path, number: Number, scope: Scope) -> Errors:
    least, most = number.bounds
    is_own = scope.kind == "instance"
    if (number.least is None) != (
        number.most is None
    ) or not -LIMITS.number <= least <= most <= LIMITS.number:
        message = (
            f'write a range as "from 0 to 9": the lesser end first, both within ±{LIMITS.number:,}'
        )
        yield error("out-of-range", (*path, "least"), message)
    elif is_own:
        yield from value_errors((*path, "start"), number.start, scope)
    elif isinstance(number.start, Expression):
        message = "a world number starts at a plain number, such as 0"
        yield error("bad-number", (*path, "start"), message)
    else:
        yield from range_errors((*path, "start"), number.name, number.start, least, most)
    if number.slider and (is_own or number.least is None):
        message = 'a slider needs a world number with a range, as in "speed: 3 from 1 to 9 slider"'
        yield error("bad-slider", (*path, "slider"), message)


def _scatter_errors(scatter: Sequence[Scatter], scope: Scope) -> Errors:
    if len(scatter) > LIMITS.scatter:
        yield over_limit(
            ("scatter", LIMITS.scatter), "lines of scatter", len(scatter), LIMITS.scatter
        )
        return
    for number, line in enumerate(scatter):
        yield from glyph_errors(("scatter", number, "glyph"), line.glyph, scope)
        if line.count != "rest":
            yield from value_errors(("scatter", number, "count"), line.count, scope)


def _goal_errors(path: Path, goal: tuple[GoalTerm, ...], scope: Scope) -> Errors:
    if len(goal) > LIMITS.goal_terms:
        yield over_limit(path, "parts in the goal", len(goal), LIMITS.goal_terms)
        return
    for number, term in enumerate(goal):
        yield from phrase_errors((*path, number), term, scope)


def _cast_errors(entities: tuple[Entity, ...], scope: Scope) -> Errors:
    seen = set()
    for number, entity in enumerate(entities):
        path = ("entities", number)
        if fault := glyph_fault(entity.glyph):
            yield error("bad-glyph", (*path, "glyph"), fault)
        elif entity.glyph in seen:
            message = f"two entities have the glyph {quote(entity.glyph)}: give this one another"
            yield error("repeated-glyph", (*path, "glyph"), message)
        seen.add(entity.glyph)
        yield from text_errors((*path, "name"), entity.name, LIMITS.name)
        yield from text_errors((*path, "origin"), entity.origin, LIMITS.parent)
        own = replace(scope, kind="instance", own_numbers=[one.name for one in entity.numbers])
        yield from _node_errors((*path, "nodes"), entity, own)
        yield from _edge_errors((*path, "edges"), entity, own)
        yield from _whenever_errors((*path, "whenever"), entity, own)
        yield from _number_errors((*path, "numbers"), entity.numbers, LIMITS.own_numbers, own)
        if entity.colour is not None and entity.colour not in PALETTE:
            yield unknown("colour", (*path, "colour"), entity.colour, PALETTE)
        if entity.sprite:
            yield from sprite_errors((*path, "sprite"), entity.sprite)


def _node_errors(path: Path, entity: Entity, scope: Scope) -> Errors:
    if not entity.nodes:
        yield error("no-nodes", path, f'{quote(entity.label)} has no nodes: add "0: idle"')
    for number, node in enumerate(entity.nodes):
        here = (*path, number)
        if not scope.passes(node):
            yield from _line_errors(here, node, node.actions, scope)
        if node.position:
            farthest = max(abs(node.position.x), abs(node.position.y))
            reach = LIMITS.layout_reach
            yield from range_errors((*here, "position"), "a position", farthest, -reach, reach)


def _edge_errors(path: Path, entity: Entity, scope: Scope) -> Errors:
    seen = set()
    nodes = range(len(entity.nodes))
    for number, edge in enumerate(entity.edges):
        here = (*path, number)
        if edge.source not in nodes:
            yield missing_node((*here, "source"), str(edge.source))
        if edge.destination not in nodes:
            yield missing_node((*here, "destination"), str(edge.destination))
        if not scope.passes(edge) and (errors := list(_conditional_errors(here, edge, scope))):
            yield from errors
            continue
        key = edge.key
        if key in seen:
            yield error("repeated-edge", here, "this edge is the same as an earlier one: remove it")
        seen.add(key)


def _whenever_errors(path: Path, entity: Entity, scope: Scope) -> Errors:
    if (count := len(entity.whenever)) > LIMITS.whenever:
        yield over_limit((*path, LIMITS.whenever), "whenever rules", count, LIMITS.whenever)
        return
    for number, rule in enumerate(entity.whenever):
        if not rule.parts or not rule.then:
            message = 'a whenever rule is written "CONDITION then ACTION", as in "touch f then die"'
            yield error("missing-argument", (*path, number), message)
        yield from _conditional_errors((*path, number), rule, scope)


def _conditional_errors(path: Path, line: Conditional, scope: Scope) -> Errors:
    if len(line.parts) > LIMITS.parts:
        yield over_limit(path, "parts in a condition", len(line.parts), LIMITS.parts)
    else:
        yield from _line_errors(path, line, line.then, scope)


def _line_errors(path: Path, line: Line, actions: Sequence[Action], scope: Scope) -> Errors:
    if len(actions) > LIMITS.actions:
        yield over_limit(path, "actions in a list", len(actions), LIMITS.actions)
        return
    for inner, phrase in line.walk():
        yield from phrase_errors((*path, *inner), phrase, scope)


def missing_node(path: Path, label: str) -> Diagnostic:
    message = f"this entity has no node {quote(label)}: add that node, or change the edge"
    return error("missing-node", path, message)
