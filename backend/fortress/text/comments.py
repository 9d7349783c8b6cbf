"""Gives each comment of a file to the line that it speaks of."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from fortress.model.checks.level_errors import level_path
from fortress.model.comments import Commented
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Level
from fortress.model.lines import Comment, LineComment
from fortress.model.rules import Path
from fortress.text.log import ReadingLog
from fortress.text.outline import Outline
from fortress.text.span import Span
from fortress.text.titles import BLOCK_NAMES, ENTITY_BLOCK_NAMES, Title

_TOP: Path = ("settings",)
_END: Path = ("end",)


def apply_comments(fortress: Fortress, outline: Outline, log: ReadingLog) -> Fortress:
    if not outline.comments and not outline.end_comments:
        return fortress
    lines = {line: path for path in _paths(fortress) if (line := log.line_of(path))}
    comments = _by_path(outline, lines)
    entities = enumerate(fortress.entities)
    levels = enumerate(fortress.more_levels)
    return replace(
        fortress,
        comments=_named(comments, (), fortress.lines()),
        entities=tuple(_commented(entity, ("entities", n), comments) for n, entity in entities),
        instances=_each(fortress.instances, ("positions",), comments),
        numbers=_each(fortress.numbers, ("numbers",), comments),
        scatter=_each(fortress.scatter, ("scatter",), comments),
        palette=_each(fortress.palette, ("palette",), comments),
        more_levels=tuple(_commented_level(one, ("more_levels", n), comments) for n, one in levels),
    )


def _paths(fortress: Fortress) -> Iterator[Path]:
    """Those of the lines that the fortress would be written in."""
    yield from map(_path, fortress.lines())
    yield from (("numbers", number) for number in range(len(fortress.numbers)))
    yield from (("scatter", number) for number in range(len(fortress.scatter)))
    yield from (("palette", number) for number in range(len(fortress.palette)))
    for number, level in enumerate(fortress.levels, start=1):
        owner = level_path(number)
        yield from ((*owner, *_path(line)) for line in level.lines())
        yield from ((*owner, "positions", place) for place in range(len(level.instances)))
    for number, entity in enumerate(fortress.entities):
        owner = ("entities", number)
        yield from ((*owner, *_path(line)) for line in entity.lines())
        yield from ((*owner, *path) for path, _ in entity.machine_lines())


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
    first = 1 + bool(outline.blocks.keys() & {Title.MAP, Title.POSITIONS})
    for number, block in enumerate(outline.levels, start=first):
        yield block.last_line, (*level_path(number), "map", "end")
    for number, entity in enumerate(outline.entities):
        # The place under a block is above the next one that is written.
        written = [title for title in ENTITY_BLOCK_NAMES if title in entity.blocks]
        following = [*(ENTITY_BLOCK_NAMES[title] for title in written[1:]), "end"]
        for title, name in zip(written, following, strict=True):
            yield entity.blocks[title].last_line, ("entities", number, name)


def _commented(entity: Entity, owner: Path, comments: dict[Path, Comment]) -> Entity:
    return replace(
        entity,
        comments=_named(comments, owner, entity.lines()),
        nodes=_each(entity.nodes, (*owner, "nodes"), comments),
        edges=_each(entity.edges, (*owner, "edges"), comments),
        whenever=_each(entity.whenever, (*owner, "whenever"), comments),
        numbers=_each(entity.numbers, (*owner, "numbers"), comments),
    )


def _commented_level(level: Level, owner: Path, comments: dict[Path, Comment]) -> Level:
    instances = _each(level.instances, (*owner, "positions"), comments)
    return replace(level, comments=_named(comments, owner, level.lines()), instances=instances)


def _each(
    lines: Iterable[Commented], path: Path, comments: dict[Path, Comment]
) -> tuple[Commented, ...]:
    return tuple(
        replace(line, comment=comment) if (comment := comments.get((*path, number))) else line
        for number, line in enumerate(lines)
    )


def _named(comments: dict[Path, Comment], owner: Path, lines: list[str]) -> tuple[LineComment, ...]:
    return tuple(
        LineComment(comment.above, comment.beside, line=line)
        for line in lines
        if (comment := comments.get((*owner, *_path(line))))
    )
