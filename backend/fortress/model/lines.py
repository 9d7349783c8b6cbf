"""The names of a file's lines, and the comments that stand on them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from fortress.model.characters import on_one_line
from fortress.model.immutable import Immutable

MARK = "//"
SETTINGS = (
    *("version", "name", "notes", "tags", "seed", "rules", "inactive_limit"),
    *("solid", "alert", "win", "lose", "font", "parent"),
    *("wrap", "turns", "realtime", "view", "hints"),
)
# Each names its title, and with "/end" the place under its last line.
BLOCKS = (
    *("settings", "instances", "map", "colours", "sprites", "layouts", "origins"),
    *("numbers", "scatter", "palette"),
)
ENTITY_LINES = (
    *("heading", "nodes", "edges", "whenever", "numbers", "end"),
    *("colour", "sprite", "layout", "origin"),
)
LEVEL_LINES = "level_name", "level_notes"
# A comment on one of these has it written, and version 1 could not read that.
VERSION_2_LINES = (
    *("wrap", "turns", "realtime", "view", *LEVEL_LINES),
    *("numbers", "numbers/end", "scatter", "scatter/end"),
)
LOOK_LINES = "palette", "palette/end", "hints", "tags"
# These hold text, in which "//" is only text.
TEXT_LINES = ("name", "notes", "seed", "parent", "heading", "origin", *LEVEL_LINES)

_PLAIN_LINES = "|".join([*SETTINGS, *ENTITY_LINES, *LEVEL_LINES, "wall_sprite", "floor_sprite"])
_ROWS = "(map|sprite|wall_sprite|floor_sprite)/[0-9]+"
_LINE_NAME = f"^({_PLAIN_LINES}|({'|'.join(BLOCKS)})(/end)?|{_ROWS})$"


@dataclass(frozen=True, slots=True)
class Comment(Immutable):
    """What is said of one line of the file: in whole lines above it, and beside it at its end."""

    above: tuple[str, ...] = ()
    beside: str = ""

    def __post_init__(self) -> None:
        # Marked, and on one line each, so that no comment can be read back as a rule.
        self._settle("above", tuple(map(_marked, self.above)))
        self._settle("beside", self.beside and _marked(self.beside))


@dataclass(frozen=True, slots=True, kw_only=True)
class LineComment(Comment):
    """The comment of a line that is no node, edge or instance, such as "win" or "map/3"."""

    line: str = field(metadata={"pattern": _LINE_NAME})


def joined(first: Comment | None, second: Comment | None) -> Comment | None:
    """The comment of a line that two lines have become."""
    if first is None or second is None or first == second:
        return first or second
    displaced = [second.beside] if first.beside and second.beside else []
    return Comment((*first.above, *second.above, *displaced), first.beside or second.beside)


def on_lines(comments: Iterable[LineComment], lines: Collection[str]) -> tuple[LineComment, ...]:
    """Those whose line is among `lines`, as a file would give them back: one a line, in order."""
    gathered: dict[str, list[LineComment]] = {line: [] for line in lines}
    for comment in comments:
        if comment.line in gathered and (comment.above or comment.beside):
            gathered[comment.line].append(comment)
    return tuple(_as_one(line, several) for line, several in gathered.items() if several)


def _as_one(line: str, comments: list[LineComment]) -> LineComment:
    texts = [text for comment in comments for text in (*comment.above, comment.beside) if text]
    if comments[-1].beside and _may_end_with_comment(line):
        return LineComment(tuple(texts[:-1]), texts[-1], line=line)
    return LineComment(tuple(texts), line=line)


def _may_end_with_comment(line: str) -> bool:
    return line not in TEXT_LINES and not line.startswith("map/") and not line.endswith("end")


def _marked(text: str) -> str:
    text = on_one_line(text)
    return text if text.startswith(MARK) else f"{MARK} {text}".rstrip()
