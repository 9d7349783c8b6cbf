"""Cuts a file into its blocks, and finds each entity's heading."""

import re
from dataclasses import dataclass, field

from fortress.model.characters import WALL, quote
from fortress.model.checks.diagnostics import error
from fortress.model.lines import MARK
from fortress.text import fences, map_blocks, prose, titles
from fortress.text.log import ReadingLog
from fortress.text.signs import COLON, DASH, DIGITS, narrow
from fortress.text.span import Span, split_lines
from fortress.text.titles import ENTITY_BLOCK_NAMES, Title

_NODE_OR_EDGE = re.compile(rf"{DIGITS}\s*(?:{DASH}\s*{DIGITS}\s*)?{COLON}\s*\S.*")
# A level's line that is no row of its map: its name, its notes or a position.
LEVEL_EXTRA = re.compile(rf"(name|notes)\s*{COLON}\s*(.*)|[^\s#]\S?\s*{DASH}\s*\[.*", re.IGNORECASE)
_NOWHERE = Span("", 0, 0)


@dataclass
class Block:
    title: Span
    lines: list[Span] = field(default_factory=list)

    @property
    def last_line(self) -> int:
        return (self.lines[-1] if self.lines else self.title).line


@dataclass
class EntityBlocks:
    heading: Span | None
    blocks: dict[Title, Block]

    @property
    def nodes(self) -> Block:
        return self.blocks[Title.NODES]

    def lines(self, title: Title) -> list[Span]:
        return self.blocks[title].lines if title in self.blocks else []


@dataclass
class Outline:
    entities: list[EntityBlocks] = field(default_factory=list)
    blocks: dict[Title, Block] = field(default_factory=dict)
    levels: list[Block] = field(default_factory=list)
    comments: list[Span] = field(default_factory=list)  # on lines of their own
    end_comments: list[Span] = field(default_factory=list)
    stray_settings: list[Span] = field(default_factory=list)  # in no block

    def lines(self, title: Title) -> list[Span]:
        return self.blocks[title].lines if title in self.blocks else []

    def uncommented(self, line: Span) -> Span:
        """A line that may end with a comment, less that comment, which is kept here."""
        line, comment = line.cut_comment()
        if comment:
            self.end_comments.append(comment)
        return line


def read_outline(text: str, log: ReadingLog) -> Outline:
    outline = Outline()
    lines: list[Span] = []
    for line in split_lines(text):
        (outline.comments if line.text.startswith(MARK) else lines).append(line)
    _Cutter(outline, lines, log).cut()
    return outline


class _Cutter:
    def __init__(self, outline: Outline, lines: list[Span], log: ReadingLog) -> None:
        self._outline = outline
        self._log = log
        self._lines = lines
        self._titles = [titles.title_of(line.cut_comment()[0].text) for line in lines]
        # Prose may speak of a block that has its real title elsewhere.
        self._titled = set(self._titles) - {*ENTITY_BLOCK_NAMES, Title.LEVEL}
        self._prose = Block(_NOWHERE)
        self._block = self._prose  # the last that was begun
        self._fenced = False
        self._outside = True  # before the first title, or after a closing fence

    def cut(self) -> None:
        for whole, following in zip(self._lines, [*self._titles[1:], None], strict=False):
            for line in fences.parted(whole, within=self._fenced, in_prose=self._outside):
                self._take(line, is_heading=following is Title.NODES)
        if drawing := self._outline.blocks.get(Title.MAP):
            self._prose.lines += _take_prose_under(drawing)
        for level in self._outline.levels[-1:]:
            self._prose.lines += _take_prose_under(level, in_level=True)
        self._outline.stray_settings = prose.sift(self._prose.lines, self._log)
        after_first = self._untitled_levels(drawing) if drawing else []
        self._outline.levels = after_first + [
            one for level in self._outline.levels for one in (level, *self._untitled_levels(level))
        ]

    def _untitled_levels(self, block: Block) -> list[Block]:
        """They are taken out of the block, so that its own map is not blamed."""
        block.lines, *others = map_blocks.parted(block.lines, self._log)
        return [Block(lines[0], lines) for lines in others]

    def _take(self, line: Span, *, is_heading: bool) -> None:
        if fences.is_fence(line):
            # The first fence closes, if the text was copied without the one that opened it.
            self._fenced = self._outside and not self._fenced
            self._outside = not self._fenced or self._block is self._prose
        elif titles.is_title(line.cut_comment()[0].text):
            title = self._outline.uncommented(line)
            self._begin(titles.recognise(title, self._log), title)
        elif is_heading or not self._begin_untidily(line):
            self._receiver.lines.append(line)

    @property
    def _receiver(self) -> Block:
        return self._prose if self._outside else self._block

    def _begin_untidily(self, line: Span) -> bool:
        """Begin a block if the line holds its title and more, or what is left of its title."""
        found = titles.after_greeting(line) if self._outside else None
        title = titles.title_of(found.text) if found else titles.damaged(line.text)
        if title is None or title in self._titled:
            return False
        if found:
            self._prose.lines.append(line.piece(0, found.column - line.column).trimmed())
        else:
            titles.report_damage(line, title, self._log)
        self._begin(title, found or line)
        return True

    def _begin(self, title: Title | None, line: Span) -> None:
        outline = self._outline
        block = Block(line)
        match title:
            case None:
                pass
            case Title.NODES:
                outline.entities.append(EntityBlocks(_take_heading(self._receiver), {title: block}))
            case Title.EDGES | Title.WHENEVER | Title.NUMBERS:
                _attach(outline, self._block, title, block, self._log)
            case Title.LEVEL:
                outline.levels.append(block)
            case title if title in outline.blocks:
                _repeated(block, outline.blocks[title], self._log)
            case title:
                outline.blocks[title] = block
        self._block = block
        self._outside = False


def _take_prose_under(drawing: Block, *, in_level: bool = False) -> list[Span]:
    """What follows the map's bottom wall, such as "Have fun!", unless it may be more of the map."""
    rows = [narrow(line.text) for line in drawing.lines]
    count = max((y + 1 for y, row in enumerate(rows) if WALL in (row[0], row[-1])), default=0)
    if count < 2 or set(rows[count - 1]) != {WALL}:
        return []
    while in_level and count < len(rows) and LEVEL_EXTRA.match(rows[count]):
        count += 1
    under = drawing.lines[count:]
    del drawing.lines[count:]
    return under


def _take_heading(previous: Block) -> Span | None:
    if not previous.lines:
        return None
    last = previous.lines[-1]
    before = previous.lines[-2] if len(previous.lines) > 1 else previous.title
    # "0 - 1: none" could be a heading, but not when it runs straight on from other nodes or edges.
    runs_on = last.line == before.line + 1
    if runs_on and previous.title.text and _NODE_OR_EDGE.fullmatch(last.text):
        return None
    return previous.lines.pop()


def _attach(outline: Outline, previous: Block, title: Title, block: Block, log: ReadingLog) -> None:
    blocks = outline.entities[-1].blocks if outline.entities else {}
    if not any(previous is one for one in blocks.values()):
        message = f"{title} must follow an entity's heading and its {Title.NODES}"
        if title is Title.NUMBERS:
            message += f": the world's go under {Title.WORLD_NUMBERS}"
        log.add(error("misplaced-block", ("blocks",), message), block.title)
    elif title in blocks:
        _repeated(block, blocks[title], log)
    else:
        blocks[title] = block


def _repeated(block: Block, first: Block, log: ReadingLog) -> None:
    is_map = titles.title_of(block.title.text) is Title.MAP
    fix = f"another level goes under {Title.LEVEL}" if is_map else "join the two"
    message = f"{quote(block.title.text)} already stands on line {first.title.line}: {fix}"
    log.add(error("repeated-block", ("blocks",), message), block.title)
