"""The faults that make a fortress invalid. The engines trust whatever passes here."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any, get_args

from fortress.model.characters import FLOOR, WALL, first_control, glyph_fault, quote
from fortress.model.checks.diagnostics import (
    Diagnostic,
    FormatError,
    capped,
    error,
    grouped,
    over_limit,
    unknown,
)
from fortress.model.fortress import (
    FORMAT_VERSION,
    Entity,
    Fortress,
    Path,
    Rules,
    Sprite,
)
from fortress.model.phrases import GoalTerm, Phrase
from fortress.model.vocabulary import FONTS, LIMITS, PALETTE, Slot, Word

Errors = Iterator[Diagnostic]
# The glyphs that a target may name; None in an entity file, where any will do.
Targets = Collection[str] | None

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


def find_errors(fortress: Fortress) -> Errors:
    edges = sum(len(entity.edges) for entity in fortress.entities)
    if refusal := refuse_outright(fortress.version, len(fortress.entities), edges):
        yield refusal
        return
    if not fortress.entities and not fortress.map:
        yield error("empty", (), "no fortress here: an entity is a glyph above a -- NODES -- line")
    glyphs = dict.fromkeys(entity.glyph for entity in fortress.entities)
    targets = glyphs if fortress.map else None
    yield from _setting_errors(fortress)
    yield from _goal_errors(("win",), fortress.win, targets)
    yield from _goal_errors(("lose",), fortress.lose, targets)
    yield from _cast_errors(fortress.entities, targets)
    yield from _map_errors(fortress.map)
    yield from _placement_errors(fortress, glyphs)


def refuse_version(version: int) -> Diagnostic | None:
    if version <= FORMAT_VERSION:
        return None
    message = (
        f"this fortress was made by a newer release, in a newer version of the format than"
        f" {FORMAT_VERSION}: upgrade Amorphous Fortress to open it"
    )
    return error("newer-version", ("version",), message)


def refuse_outright(version: int, entities: int, edges: int) -> Diagnostic | None:
    """The errors that make it pointless to read any further."""
    if refusal := refuse_version(version):
        return refusal
    if entities > LIMITS.entities:
        return over_limit(("entities", LIMITS.entities), "entities", entities, LIMITS.entities)
    if edges > LIMITS.edges:
        return over_limit(("edges",), "edges", edges, LIMITS.edges)
    return None


def text_errors(path: Path, text: str, limit: int, *, lines: bool = False) -> Errors:
    what = path[-1]
    if len(text) > limit:
        yield over_limit(path, f"characters in the {what}", len(text), limit)
    elif control := first_control(text.replace("\n", "") if lines else text):
        yield error("bad-character", path, f"remove the control character {control} in the {what}")


def undefined(code: str, path: Path, glyph: str, glyphs: Collection[str]) -> Diagnostic:
    if fault := glyph_fault(glyph):
        return error("bad-glyph", path, fault)
    if glyph.swapcase() in glyphs:
        fix = f"did you mean {quote(glyph.swapcase())}?"
    else:
        others = " ".join(other for other in glyphs if not glyph_fault(other))
        fix = f"define it, or use one of {others}" if others else "define it"
    return error(code, path, f"no entity has the glyph {quote(glyph)}: {fix}")


def _setting_errors(fortress: Fortress) -> Errors:
    yield from _range_errors(("version",), "version", fortress.version, 1, FORMAT_VERSION)
    yield from text_errors(("name",), fortress.name, LIMITS.name)
    yield from text_errors(("notes",), fortress.notes, LIMITS.notes, lines=True)
    yield from text_errors(("seed",), fortress.seed, LIMITS.seed)
    yield from text_errors(("parent",), fortress.parent, LIMITS.parent)
    yield from _range_errors(
        ("inactive_limit",), "inactive_limit", fortress.inactive_limit, 1, LIMITS.inactive_limit
    )
    if fortress.rules not in get_args(Rules):
        yield unknown("rules", ("rules",), fortress.rules, get_args(Rules))
    if fortress.font not in FONTS:
        yield unknown("font", ("font",), fortress.font, FONTS)


def _range_errors(path: Path, name: str, n: int, least: int, greatest: int) -> Errors:
    if not least <= n <= greatest:
        yield error("out-of-range", path, f"{name} takes a number from {least:,} to {greatest:,}")


def _goal_errors(path: Path, goal: tuple[GoalTerm, ...], targets: Targets) -> Errors:
    if len(goal) > LIMITS.goal_terms:
        yield over_limit(path, "parts in the goal", len(goal), LIMITS.goal_terms)
        return
    for number, term in enumerate(goal):
        yield from _phrase_errors((*path, number), term, targets)


def _phrase_errors(path: Path, phrase: Phrase, targets: Targets) -> Errors:
    """The faults in an action, a condition or a part of a goal, and in its arguments."""
    name = phrase.name
    if name not in phrase.words:
        yield unknown(phrase.what, path, name, phrase.words)
        return
    for field, value in phrase.fields.items():
        slot = phrase.word.slot(field)
        if slot and value is None:
            message = f'{name} lacks an argument: write "{phrase.word.usage(name)}"'
            yield error("missing-argument", (*path, field), message)
        elif slot:
            yield from _argument_errors((*path, field), name, slot, value, targets)
        elif value is not None:
            yield surplus((*path, field), name, phrase.word, str(value))


def _argument_errors(path: Path, name: str, slot: Slot, value: Any, targets: Targets) -> Errors:  # noqa: ANN401
    match slot.type:
        case "number":
            yield from _range_errors(path, name, value, slot.least, slot.most)
        case "glyph":
            is_unknown = glyph_fault(value) if targets is None else value not in targets
            if is_unknown:
                yield undefined("undefined-target", path, value, targets or ())


def surplus(path: Path, name: str, word: Word, argument: str) -> Diagnostic:
    message = f'{quote(argument)} is one argument too many: write "{word.usage(name)}"'
    return error("surplus-argument", path, message)


def _cast_errors(entities: tuple[Entity, ...], targets: Targets) -> Errors:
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
        yield from _node_errors((*path, "nodes"), entity, targets)
        yield from _edge_errors((*path, "edges"), entity, targets)
        if entity.colour is not None and entity.colour not in PALETTE:
            yield unknown("colour", (*path, "colour"), entity.colour, PALETTE)
        if entity.sprite:
            yield from _sprite_errors((*path, "sprite"), entity.sprite)


def _node_errors(path: Path, entity: Entity, targets: Targets) -> Errors:
    if not entity.nodes:
        yield error("no-nodes", path, f'{quote(entity.label)} has no nodes: add "0: idle"')
    seen = set()
    for number, node in enumerate(entity.nodes):
        here = (*path, number)
        for action in node.actions:
            yield from _phrase_errors(here, action, targets)
        if node.actions in seen:
            message = f"{quote(str(node))} is already a node here, and only idle may repeat"
            yield error("repeated-action", here, message)
        if not node.inert:
            seen.add(node.actions)
        if node.position:
            farthest = max(abs(node.position.x), abs(node.position.y))
            reach = LIMITS.layout_reach
            yield from _range_errors((*here, "position"), "a position", farthest, -reach, reach)


def _edge_errors(path: Path, entity: Entity, targets: Targets) -> Errors:
    seen = set()
    for number, edge in enumerate(entity.edges):
        here = (*path, number)
        for end, node in (("source", edge.source), ("destination", edge.destination)):
            if not 0 <= node < len(entity.nodes):
                yield missing_node((*here, end), str(node))
        for part in edge.parts:
            yield from _phrase_errors(here, part, targets)
        if edge.key in seen:
            yield error("repeated-edge", here, "this edge is the same as an earlier one: remove it")
        seen.add(edge.key)


def missing_node(path: Path, label: str) -> Diagnostic:
    message = f"this entity has no node {quote(label)}: add that node, or change the edge"
    return error("missing-node", path, message)


def _sprite_errors(path: Path, sprite: Sprite) -> Errors:
    side, most = LIMITS.sprite_side, LIMITS.sprite_colours
    if not 1 <= len(sprite.colours) <= most or len(sprite.rows) != side:
        message = (
            f"a sprite has 1 to {most} colours and {side} rows,"
            f" but this one has {len(sprite.colours)} and {len(sprite.rows)}"
        )
        yield error("bad-sprite", path, message)
        return
    for number, colour in enumerate(sprite.colours):
        if colour not in PALETTE:
            yield unknown("colour", (*path, "colours", number), colour, PALETTE)
    pixels = [FLOOR, *(str(number + 1) for number in range(len(sprite.colours)))]
    for y, row in enumerate(sprite.rows):
        if len(row) != side or not set(row) <= set(pixels):
            message = f"a row of this sprite is {side} pixels, each one of {' '.join(pixels)}"
            yield error("bad-sprite", (*path, "rows", y), message)


def refuse_map(width: int, height: int) -> Diagnostic | None:
    least, most = LIMITS.smallest_side, LIMITS.largest_side
    if least <= width <= most and least <= height <= most:
        return None
    message = (
        f"the map is {width:,} wide and {height:,} high,"
        f" and the limit is {least} to {most} each way, border included"
    )
    return error("limit", ("map",), message)


def _map_errors(rows: tuple[str, ...]) -> Errors:
    if not rows:
        return
    width = Counter(map(len, rows)).most_common(1)[0][0]
    if refusal := refuse_map(width, len(rows)):
        yield refusal
        return
    for y, row in enumerate(rows):
        border = range(width) if y in (0, len(rows) - 1) else (0, width - 1)
        if len(row) != width:
            message = f"this row has {len(row):,} cells, but the map is {width} wide"
            yield error("ragged-map", ("map", y), message)
        elif not set(row) <= {WALL, FLOOR}:
            message = 'rows hold only "#" and ".": glyphs go in the list of instances'
            yield error("bad-map", ("map", y), message)
        elif gaps := [x for x in border if row[x] != WALL]:
            message = 'the map must be walled all round: put a "#" here'
            yield error("unwalled-map", ("map", y, gaps[0]), message)


def _placement_errors(fortress: Fortress, glyphs: Collection[str]) -> Errors:
    rows = fortress.map
    count = len(fortress.instances)
    if rows and refuse_map(fortress.width, fortress.height):
        return
    if rows and count > (cap := fortress.population_cap):
        yield over_limit(("instances", cap), "instances for this map", count, cap)
        return
    for number, placed in enumerate(fortress.instances):
        path = ("instances", number)
        x = placed.x
        y = placed.y
        if placed.glyph not in glyphs:
            yield undefined("unknown-glyph", path, placed.glyph, glyphs)
        if not (0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] == FLOOR):
            message = f"[{x}, {y}] is not a floor cell: x counts columns and y rows, from 0"
            yield error("off-the-floor", path, message)
