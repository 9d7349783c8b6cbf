"""Reads the lines that hold phrases: nodes, edges, rules, numbers, goals and scatter."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import TypeVar

from fortress.model.characters import quote, tidy
from fortress.model.checks.diagnostics import error
from fortress.model.checks.validation import missing_node
from fortress.model.fortress import Scatter
from fortress.model.phrases import Action, GoalTerm
from fortress.model.rules import Edge, Node, Number, Path, Rule
from fortress.model.vocabulary import LIMITS
from fortress.text.log import ReadingLog
from fortress.text.outline import Outline
from fortress.text.phrasing import slips
from fortress.text.phrasing.phrases import Paths, PhraseReader
from fortress.text.phrasing.scanner import LineError
from fortress.text.phrasing.values import declared
from fortress.text.signs import COLON, DASH, DIGITS, narrow
from fortress.text.span import Span, split_glyph
from fortress.text.titles import Title

Read = TypeVar("Read")

_NODE = re.compile(rf"({DIGITS})\s*{COLON}\s*(\S.*)")
_EDGE = re.compile(rf"({DIGITS})\s*{DASH}\s*({DIGITS})\s*{COLON}\s*(\S.*)")
_NUMBER = re.compile(r"([^:\uff1a=]*[^\s:\uff1a=])\s*+[:\uff1a=]\s*(\S.*)")
_THEN = re.compile(r"\bthen\s+\S", re.IGNORECASE)
_SCATTERED = re.compile(rf"\s*{COLON}\s*(\S.*)")


def node_label(span: Span) -> str:
    return narrow(span.text).lstrip("0") or "0"


class LineReader:
    """A line that cannot be read is logged, and a harmless one holds its place."""

    def __init__(self, outline: Outline, glyphs: Collection[str], log: ReadingLog) -> None:
        self._outline = outline
        self._glyphs = glyphs
        self._log = log
        self._names: dict[str, str] = {}
        own = (line for entity in outline.entities for line in entity.lines(Title.NUMBERS))
        for line in (*outline.lines(Title.WORLD_NUMBERS), *own):
            if parts := line.split(_NUMBER):
                name = tidy(narrow(parts[0].text), LIMITS.number_name)
                self._names.setdefault(name.casefold(), name)

    def nodes(self, path: Path, lines: Iterable[Span]) -> tuple[list[Node], dict[str, int]]:
        """Also each node's number, by the label that the file gave it."""
        nodes: list[Node] = []
        labels: dict[str, int] = {}
        for whole in lines:
            line = whole.cut_comment()[0]
            if not (parts := line.split(_NODE)):
                hint = f"edges go under {Title.EDGES}" if line.split(_EDGE) else None
                self._log.malformed(path, line, hint or 'a node is written "0: move"')
                continue
            here = (*path, len(nodes))
            label = node_label(parts[0])
            if labels.setdefault(label, len(nodes)) != len(nodes):
                message = f"there is already a node {quote(label)}: give this one another number"
                self._log.add(error("repeated-label", (*here, "label"), message), line)
            nodes.append(self._read(here, whole, parts[1], _node) or Node("idle"))
        return nodes, labels

    def edges(self, path: Path, lines: Iterable[Span], labels: dict[str, int]) -> list[Edge]:
        edges: list[Edge] = []
        for whole in lines:
            line = whole.cut_comment()[0]
            if not (parts := line.split(_EDGE)):
                expected = 'an edge is written "0-1: step 3"'
                if "then" in line.text.lower().split():
                    expected += f", and a rule for every node goes under {Title.WHENEVER}"
                self._log.malformed(path, line, expected)
                continue
            here = (*path, len(edges))
            source = self._node_number((*here, "source"), parts[0], labels)
            destination = self._node_number((*here, "destination"), parts[1], labels)
            edge = self._read(here, whole, parts[2], _edge) or Edge(0, 0, "step", n=-line.line)
            edges.append(replace(edge, source=source, destination=destination))
        return edges

    def whenever(self, path: Path, lines: Iterable[Span]) -> list[Rule]:
        rules: list[Rule] = []
        for whole in lines:
            here = (*path, len(rules))
            line = whole.cut_comment()[0]
            if line.split(_EDGE) or line.split(_NODE):
                expected = 'a whenever rule has no node, and is written "touch f then die"'
                self._log.malformed(path, line, expected)
                continue
            self._log.mark(here, line)
            if rule := self._read(here, whole, line, _rule):
                rules.append(rule)
        return rules

    def numbers(self, path: Path, lines: Iterable[Span]) -> list[Number]:
        numbers: list[Number] = []
        for whole in lines:
            here = (*path, len(numbers))
            line = whole.cut_comment()[0]
            if not (parts := line.split(_NUMBER)):
                self._log.malformed(path, line, 'a number is written "lives: 3 from 0 to 9 shown"')
                continue
            self._log.mark(here, line)
            number = self._read(here, whole, parts[1], self._number) or Number("")
            numbers.append(replace(number, name=declared(self._names, narrow(parts[0].text))))
        return numbers

    def scatter(self, lines: Iterable[Span]) -> list[Scatter]:
        scatter: list[Scatter] = []
        for whole in lines:
            here = ("scatter", len(scatter))
            line = whole.cut_comment()[0]
            glyph, rest = split_glyph(line)
            if not (parts := rest.split(_SCATTERED)):
                self._log.malformed(
                    ("scatter",), line, 'a line here is written "s: 20" or "s: rest"'
                )
                continue
            self._log.mark(here, line)
            counted = self._read(here, whole, parts[0], _scatter) or Scatter("", 0)
            scatter.append(replace(counted, glyph=glyph))
        return scatter

    def goal(self, key: str, whole: Span) -> list[GoalTerm]:
        return self._read((key,), whole, whole.cut_comment()[0], PhraseReader.goal) or []

    def _read(
        self, path: Path, whole: Span, part: Span, read: Callable[[PhraseReader, Path], Read]
    ) -> Read | None:
        """`part` is the end of the line `whole`, before any comment."""
        self._outline.uncommented(whole)
        comment = whole.cut_comment()[1]
        reader = PhraseReader(part, self._glyphs, self._names, self._log)
        try:
            result = read(reader, path)
        except LineError as failure:
            # A comment may have cut the line short.
            slip = slips.division_as_comment(path, reader.last_read, comment, self._names)
            self._log.add(slip or failure.found, comment if slip else failure.span)
            return None
        reader.finish(path)
        if slip := slips.division_as_comment(path, reader.last_read, comment, self._names):
            self._log.add(slip, comment)
        return result

    def _node_number(self, path: Path, span: Span, labels: dict[str, int]) -> int:
        label = node_label(span)
        if label not in labels:
            self._log.add(missing_node(path, label), span)
        # No two missing nodes count as the same, or their edges would seem to repeat.
        return labels.get(label, -span.line)

    def _number(self, reader: PhraseReader, path: Path) -> Number:
        scanner = reader.scanner
        start = reader.value((*path, "start"))
        least = most = None
        flags = set()
        while word := scanner.peek_word():
            if scanner.accept("from"):
                least = self._log.number((*path, "least"), scanner.take_span()) or 0
                scanner.accept("to")
                most = self._log.number((*path, "most"), scanner.take_span()) or 0
            elif scanner.accept("shown", "slider"):
                flags.add(word)
            else:
                break
            reader.last_read = None
        if not scanner.at_end:
            extra = scanner.next_span()
            message = (
                f'cannot read {quote(extra.text)}: a start may be followed by "from 0 to 9",'
                ' "shown" and "slider"'
            )
            raise LineError(error("bad-line", path, message), extra)
        return Number("", start, least, most, "shown" in flags, "slider" in flags)


def _first_and_more(path: Path) -> Paths:
    return lambda number: (*path, "more", number - 1) if number else path


def _node(reader: PhraseReader, path: Path) -> Node:
    return Node.of(reader.actions(_first_and_more(path)))


def _edge(reader: PhraseReader, path: Path) -> Edge:
    parts = reader.parts(_first_and_more(path))
    return Edge.of(0, 0, parts, reader.then(path))


def _rule(reader: PhraseReader, path: Path) -> Rule:
    parts = reader.parts(lambda number: (*path, "parts", number))
    actions = reader.then(path)
    # A slip in the condition ended the reading, and has its own error.
    if not actions and _THEN.search(reader.scanner.line.text):
        actions = [Action("idle")]
    return Rule(tuple(parts), tuple(actions))


def _scatter(reader: PhraseReader, path: Path) -> Scatter:
    if narrow(reader.scanner.line.text).lower() == "rest":
        reader.scanner.skip_rest()
        return Scatter("", "rest")
    return Scatter("", reader.value((*path, "count")))
