"""Reads entities: their headings, nodes and edges."""

import re
from typing import NamedTuple

from fortress.model.characters import CLUSTER, quote, tidy_glyph
from fortress.model.diagnostics import Path, error
from fortress.model.errors import missing_node
from fortress.model.fortress import Edge, Entity, Node
from fortress.model.vocabulary import ACTIONS, CONDITIONS
from fortress.text.outline import EntityBlocks
from fortress.text.phrases import PhraseReader
from fortress.text.report import Report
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


def read_entities(cast: list[EntityBlocks], report: Report) -> list[Machine]:
    headings = [_read_heading(("entities", n), blocks, report) for n, blocks in enumerate(cast)]
    glyphs = {glyph for glyph, _ in headings}
    actions = PhraseReader(ACTIONS, glyphs, report)
    conditions = PhraseReader(CONDITIONS, glyphs, report)
    machines = []
    for number, (blocks, (glyph, name)) in enumerate(zip(cast, headings, strict=True)):
        path = ("entities", number)
        report.mark((*path, "nodes"), blocks.nodes.title)
        nodes, labels = _read_nodes((*path, "nodes"), blocks.nodes.lines, actions, report)
        if blocks.edges:
            report.mark((*path, "edges"), blocks.edges.title)
        edge_lines = blocks.edges.lines if blocks.edges else []
        edges = _read_edges((*path, "edges"), edge_lines, labels, conditions, report)
        machines.append(Machine(Entity(glyph, nodes, edges, name), labels))
    return machines


def split_glyph(line: Span) -> tuple[str, Span]:
    """The glyph that starts a line, and the rest of the line."""
    cluster = CLUSTER.findall(line.text[:_LONGEST_CLUSTER])[0]
    return tidy_glyph(cluster), line.piece(len(cluster))


def node_label(span: Span) -> str:
    return narrow(span.text).lstrip("0") or "0"


def _read_heading(path: Path, blocks: EntityBlocks, report: Report) -> tuple[str, str]:
    line = blocks.heading
    report.mark(path, line or blocks.nodes.title)
    if line is None:
        message = f'this entity has no heading: put "@ - Name" on the line above {Title.NODES}'
        report.add(error("missing-heading", (*path, "glyph"), message))
        return "", ""
    report.mark((*path, "heading"), line)
    glyph, rest = split_glyph(line)
    if not (parts := rest.split(_AFTER_GLYPH)):
        expected = 'a heading is one character, then perhaps a name, as in "@ - Name"'
        report.malformed((*path, "glyph"), line, expected)
        return glyph, ""
    report.mark((*path, "name"), parts[0])
    return glyph, report.text((*path, "name"), parts[0]) if parts[0].text else ""


def _read_nodes(
    path: Path, lines: list[Span], actions: PhraseReader, report: Report
) -> tuple[tuple[Node, ...], dict[str, int]]:
    nodes: list[Node] = []
    labels: dict[str, int] = {}
    for line in lines:
        if not (parts := line.split(_NODE)):
            hint = f"edges go under {Title.EDGES}" if line.split(_EDGE) else None
            report.malformed(path, line, hint or 'a node is written "0: move"')
            continue
        label, here = node_label(parts[0]), (*path, len(nodes))
        if labels.setdefault(label, len(nodes)) != len(nodes):
            message = f"there is already a node {quote(label)}: give this one another number"
            report.add(error("repeated-label", (*here, "label"), message), line)
        phrase = actions.read(here, parts[1].words())
        nodes.append(Node(phrase.name, phrase.target))
    return tuple(nodes), labels


def _read_edges(
    path: Path, lines: list[Span], labels: dict[str, int], conditions: PhraseReader, report: Report
) -> tuple[Edge, ...]:
    def node(path: Path, span: Span) -> int:
        label = node_label(span)
        if label not in labels:
            report.add(missing_node(path, label), span)
        # No two missing nodes count as the same, or their edges would seem to repeat.
        return labels.get(label, -span.line)

    edges: list[Edge] = []
    for line in lines:
        if not (parts := line.split(_EDGE)):
            report.malformed(path, line, 'an edge is written "0-1: step 3"')
            continue
        here = (*path, len(edges))
        source = node((*here, "source"), parts[0])
        destination = node((*here, "destination"), parts[1])
        phrase = conditions.read(here, parts[2].words())
        edges.append(Edge(source, destination, phrase.name, phrase.target, phrase.n))
    return tuple(edges)
