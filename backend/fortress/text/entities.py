"""Reads entities: their headings, nodes and edges."""

import re
from typing import NamedTuple

from fortress.model.characters import CLUSTER, quote, tidy_glyph
from fortress.model.checks.diagnostics import error
from fortress.model.checks.validation import missing_node
from fortress.model.fortress import Edge, Entity, Node, Path
from fortress.model.phrases import Action, Condition
from fortress.text.log import ReadingLog
from fortress.text.outline import EntityBlocks
from fortress.text.phrases import PhraseReader
from fortress.text.signs import COLON, DASH, DIGITS, narrow
from fortress.text.span import Span
from fortress.text.titles import Title

_AFTER_GLYPH = re.compile(rf"(?:\s*(?:{COLON}|{DASH})\s*(.*))?")
_NODE = re.compile(rf"({DIGITS})\s*{COLON}\s*(\S.*)")
_EDGE = re.compile(rf"({DIGITS})\s*{DASH}\s*({DIGITS})\s*{COLON}\s*(\S.*)")
_LONGEST_CLUSTER = 32  # code points; the longest emoji has ten


class Machine(NamedTuple):
    entity: Entity
    labels: dict[str, int]  # each node's number, by the label that the file gave it


def read_entities(cast: list[EntityBlocks], log: ReadingLog) -> list[Machine]:
    headings = [_read_heading(("entities", n), blocks, log) for n, blocks in enumerate(cast)]
    glyphs = {glyph for glyph, _ in headings}
    actions = PhraseReader(Action, glyphs, log)
    conditions = PhraseReader(Condition, glyphs, log)
    machines = []
    for number, (blocks, (glyph, name)) in enumerate(zip(cast, headings, strict=True)):
        path = ("entities", number)
        log.mark((*path, "nodes"), blocks.nodes.title)
        nodes, labels = _read_nodes((*path, "nodes"), blocks.nodes.lines, actions, log)
        if blocks.edges:
            log.mark((*path, "edges"), blocks.edges.title)
        edge_lines = blocks.edges.lines if blocks.edges else []
        edges = _read_edges((*path, "edges"), edge_lines, labels, conditions, log)
        machines.append(Machine(Entity(glyph, nodes, edges, name), labels))
    return machines


def split_glyph(line: Span) -> tuple[str, Span]:
    """The glyph that starts a line, and the rest of the line."""
    cluster = CLUSTER.findall(line.text[:_LONGEST_CLUSTER])[0]
    return tidy_glyph(cluster), line.piece(len(cluster))


def node_label(span: Span) -> str:
    return narrow(span.text).lstrip("0") or "0"


def _read_heading(path: Path, blocks: EntityBlocks, log: ReadingLog) -> tuple[str, str]:
    line = blocks.heading
    log.mark(path, line or blocks.nodes.title)
    if line is None:
        message = f'this entity has no heading: put "@ - Name" on the line above {Title.NODES}'
        log.add(error("missing-heading", (*path, "glyph"), message))
        return "", ""
    log.mark((*path, "heading"), line)
    glyph, rest = split_glyph(line)
    if not (parts := rest.split(_AFTER_GLYPH)):
        expected = 'a heading is one character, then perhaps a name, as in "@ - Name"'
        log.malformed((*path, "glyph"), line, expected)
        return glyph, ""
    log.mark((*path, "name"), parts[0])
    return glyph, log.text((*path, "name"), parts[0]) if parts[0].text else ""


def _read_nodes(
    path: Path, lines: list[Span], actions: PhraseReader[Action], log: ReadingLog
) -> tuple[tuple[Node, ...], dict[str, int]]:
    nodes: list[Node] = []
    labels: dict[str, int] = {}
    for line in lines:
        if not (parts := line.split(_NODE)):
            hint = f"edges go under {Title.EDGES}" if line.split(_EDGE) else None
            log.malformed(path, line, hint or 'a node is written "0: move"')
            continue
        label = node_label(parts[0])
        here = (*path, len(nodes))
        if labels.setdefault(label, len(nodes)) != len(nodes):
            message = f"there is already a node {quote(label)}: give this one another number"
            log.add(error("repeated-label", (*here, "label"), message), line)
        phrase = actions.read(here, parts[1].words())
        nodes.append(Node(phrase.name, **phrase.fields))
    return tuple(nodes), labels


def _read_edges(
    path: Path,
    lines: list[Span],
    labels: dict[str, int],
    conditions: PhraseReader[Condition],
    log: ReadingLog,
) -> tuple[Edge, ...]:
    def node(path: Path, span: Span) -> int:
        label = node_label(span)
        if label not in labels:
            log.add(missing_node(path, label), span)
        # No two missing nodes count as the same, or their edges would seem to repeat.
        return labels.get(label, -span.line)

    edges: list[Edge] = []
    for line in lines:
        if not (parts := line.split(_EDGE)):
            log.malformed(path, line, 'an edge is written "0-1: step 3"')
            continue
        here = (*path, len(edges))
        source = node((*here, "source"), parts[0])
        destination = node((*here, "destination"), parts[1])
        phrase = conditions.read(here, parts[2].words())
        edges.append(Edge(source, destination, phrase.name, **phrase.fields))
    return tuple(edges)
