"""Cuts a file into its blocks, and finds each entity's heading."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

from fortress.model.characters import quote
from fortress.model.diagnostics import closest, error, note, unknown
from fortress.text.source import DASH, Report, Span, meaningful_lines


class Title(StrEnum):
    SETTINGS = "-- FORTRESS --"
    NODES = "-- NODES --"
    EDGES = "-- EDGES --"
    POSITIONS = "-- INIT ENT POS --"
    MAP = "-- INIT FORT --"
    COLOURS = "-- FORTRESS COLOURS --"
    SPRITES = "-- FORTRESS SPRITES --"
    LAYOUT = "-- FORTRESS LAYOUT --"
    ORIGINS = "-- FORTRESS ORIGINS --"


_TITLES = {title.strip("- "): title for title in Title} | {"FORTRESS COLORS": Title.COLOURS}
_DASHES = re.compile(DASH)
_NODE_OR_EDGE = re.compile(rf"[0-9]+\s*(?:{DASH}\s*[0-9]+\s*)?:\s*\S.*")


@dataclass
class Block:
    title: Span
    lines: list[Span] = field(default_factory=list)


@dataclass
class EntityBlocks:
    heading: Span | None
    nodes: Block
    edges: Block | None = None


@dataclass
class Outline:
    entities: list[EntityBlocks] = field(default_factory=list)
    blocks: dict[Title, Block] = field(default_factory=dict)

    def lines(self, title: Title) -> list[Span]:
        return self.blocks[title].lines if title in self.blocks else []


def read_outline(text: str, report: Report) -> Outline:
    outline = Outline()
    block = preamble = Block(Span("", 0, 0))
    for line in meaningful_lines(text):
        if not _is_title(line.text):
            block.lines.append(line)
            continue
        previous, block = block, Block(line)
        match _recognise(line, report):
            case None:
                pass
            case Title.NODES:
                outline.entities.append(EntityBlocks(_take_heading(previous), block))
            case Title.EDGES:
                _attach_edges(outline, previous, block, report)
            case title if title in outline.blocks:
                _repeated(block, outline.blocks[title], report)
            case title:
                outline.blocks[title] = block
    if preamble.lines:
        message = (
            f"{quote(preamble.lines[0].text)} is passed over, as is all above the first block:"
            f" settings go under {Title.SETTINGS}"
        )
        report.add(note("passed-over", (), message), preamble.lines[0])
    return outline


def _title_words(text: str) -> str:
    return " ".join(_DASHES.sub(" ", text).upper().split())


def _is_title(text: str) -> bool:
    if text.startswith("--") and text.endswith("--"):
        return True
    # Typed dashes may have become one long one. A hyphen after it makes it an entity's heading.
    curled = text[0] != "-" and _DASHES.match(text) and _DASHES.match(text[-1])
    return bool(curled) and "-" not in text and _title_words(text) in _TITLES


def _recognise(line: Span, report: Report) -> Title | None:
    """The block's title, or the likeliest one, so that a slip here causes no further errors."""
    words = _title_words(line.text)
    if words in _TITLES:
        return _TITLES[words]
    guess = closest(words, _TITLES)
    report.add(
        unknown("block", ("blocks",), line.text, [_TITLES[guess]] if guess else list(Title)), line
    )
    return _TITLES[guess] if guess else None


def _take_heading(previous: Block) -> Span | None:
    if not previous.lines:
        return None
    *earlier, last = previous.lines
    # "0 - 1: none" could be a heading, but not when it runs straight on from other nodes or edges.
    runs_on = last.line == (earlier[-1] if earlier else previous.title).line + 1
    if runs_on and previous.title.text and _NODE_OR_EDGE.fullmatch(last.text):
        return None
    return previous.lines.pop()


def _attach_edges(outline: Outline, previous: Block, edges: Block, report: Report) -> None:
    entity = outline.entities[-1] if outline.entities else None
    if entity and previous is entity.nodes:
        entity.edges = edges
    elif entity and previous is entity.edges:
        _repeated(edges, previous, report)
    else:
        message = f"{Title.EDGES} must follow an entity's heading and its {Title.NODES}"
        report.add(error("misplaced-block", ("blocks",), message), edges.title)


def _repeated(block: Block, first: Block, report: Report) -> None:
    message = f"{quote(block.title.text)} already stands on line {first.title.line}: join the two"
    report.add(error("repeated-block", ("blocks",), message), block.title)
