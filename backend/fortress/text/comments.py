"""Gives each comment of a file to the line that it speaks of."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from fortress.model.fortress import Entity, Fortress, Path
from fortress.model.lines import Comment, LineComment
from fortress.text.log import ReadingLog
from fortress.text.outline import Outline
from fortress.text.span import Span
from fortress.text.titles import BLOCK_NAMES

_TOP: Path = ("settings",)
_END: Path = ("end",)


def apply_comments(fortress: Fortress, outline: Outline, log: ReadingLog) -> Fortress:
    if not outline.comments and not outline.end_comments:
        return fortress
    lines = {line: path for path in _paths(fortress) if (line := log.line_of(path))}
    comments = _by_path(outline, lines)
    return replace(
        fortress,
        comments=_named(comments, (), fortress.lines()),
        entities=tuple(
            _commented(entity, ("entities", number), comments)
            for number, entity in enumerate(fortress.entities)
        ),
        instances=tuple(
            replace(placed, comment=comments.get(("positions", number)))
            for number, placed in enumerate(fortress.instances)
        ),
    )


def _paths(fortress: Fortress) -> Iterator[Path]:
    """Those of the lines that the fortress would be written in."""
    yield from map(_path, fortress.lines())
    yield from (("positions", number) for number in range(len(fortress.instances)))
    for number, entity in enumerate(fortress.entities):
        owner = ("entities", number)
        yield from ((*owner, *_path(line)) for line in entity.lines())
        yield from ((*owner, "nodes", node) for node in range(len(entity.nodes)))
        yield from ((*owner, "edges", edge) for edge in range(len(entity.edges)))


def _path(line: str) -> Path:
    return tuple(int(step) if step.isdigit() else step for step in line.split("/"))


def _by_path(outline: Outline, lines: dict[int, Path]) -> dict[Path, Comment]:
    numbers = sorted(lines)
    ends = dict(_block_ends(outline))

    def following(line: int) -> Path:
        place = bisect_right(numbers, line)
        return lines[numbers[place]] if place < len(numbers) else _END

    above: dict[Path, list[str]] = defaultdict(list)
    for run in _runs(outline.comments):
        first, last = run[0].line, run[-1].line
        if last + 1 in lines:
            path = lines[last + 1]
        elif first - 1 in ends:
            path = ends[first - 1]
        else:
            path = following(last) if numbers and numbers[0] < first else _TOP
        above[path] += [comment.typed_text for comment in run]
    beside = {}
    for comment in outline.end_comments:
        if comment.line in lines:
            beside[lines[comment.line]] = comment.typed_text
        else:  # its line is passed over
            above[following(comment.line)].append(comment.typed_text)
    return {path: Comment(tuple(above[path]), beside.get(path, "")) for path in {*above, *beside}}


def _runs(comments: list[Span]) -> Iterator[list[Span]]:
    """The comments, in groups on consecutive lines."""
    for _, run in groupby(enumerate(comments), key=lambda pair: pair[1].line - pair[0]):
        yield [comment for _, comment in run]


def _block_ends(outline: Outline) -> Iterator[tuple[int, Path]]:
    """Each block's last line, and the place of a comment that hangs under it."""
    for title, block in outline.blocks.items():
        yield block.last_line, (BLOCK_NAMES[title], "end")
    for number, entity in enumerate(outline.entities):
        yield entity.nodes.last_line, ("entities", number, "edges")
        if entity.edges:
            yield entity.edges.last_line, ("entities", number, "end")


def _commented(entity: Entity, owner: Path, comments: dict[Path, Comment]) -> Entity:
    return replace(
        entity,
        comments=_named(comments, owner, entity.lines()),
        nodes=tuple(
            replace(node, comment=comments.get((*owner, "nodes", number)))
            for number, node in enumerate(entity.nodes)
        ),
        edges=tuple(
            replace(edge, comment=comments.get((*owner, "edges", number)))
            for number, edge in enumerate(entity.edges)
        ),
    )


def _named(comments: dict[Path, Comment], owner: Path, lines: list[str]) -> tuple[LineComment, ...]:
    return tuple(
        LineComment(comment.above, comment.beside, line=line)
        for line in lines
        if (comment := comments.get((*owner, *_path(line))))
    )
