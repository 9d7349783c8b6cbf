"""Decides whose each line of text is: the collection's, or a level's before or after it."""

import re
from dataclasses import dataclass
from itertools import groupby

from fortress.model.characters import on_one_line

_KEY = re.compile(r"(\w[\w /-]{0,24}?)\s*:(?!//)\s*(.*)")
_TITLE_KEYS = "title", "name"
_COLLECTION_KEYS = "collection", "set"
_NOTE_KEYS = "comment", "comments", "description"
# "Level 3: The Yard" is a title, though it looks like a key and its value.
_NUMBERED = re.compile(r"(level|maze|puzzle|no\.?)?\s*[0-9]+", re.IGNORECASE)
_NUMBER_FIRST = re.compile(
    r"(?:level|maze|puzzle|no\.?)?\s*#?([0-9]{1,6})\.?(?:(?::|\.|\s-)\s+(.+))?", re.IGNORECASE
)
# A saved solution would spoil the level, and "::" starts a file's notes on its own format.
_PASSED_OVER = re.compile(
    r"::.*|(best )?solution([\s:/(].*)?|[lurd0-9()]*[lurd]{8}[lurd0-9()]*|[-=_*#~\s]+",
    re.IGNORECASE,
)
_LONGEST_LINE = 4000  # more than a level's notes can hold


@dataclass(frozen=True)
class Caption:
    title: str
    notes: str


@dataclass(frozen=True)
class _Line:
    text: str  # empty for one that says nothing
    key: str = ""
    value: str = ""

    @property
    def is_title(self) -> bool:
        return self.key in _TITLE_KEYS

    @property
    def says_something(self) -> bool:
        return bool(self.value if self.key else self.text)

    @property
    def may_be_title(self) -> bool:
        return self.is_title or bool(self.text and not self.key)


_Gap = list[_Line | None]  # None is a blank line


def captions_of(gaps: list[list[str]]) -> list[Caption]:
    """The collection's, and then each level's."""
    read = [[_read(line) if line.strip() else None for line in gap] for gap in gaps]
    titles_follow = _titles_follow(read)
    owned: list[list[_Line]] = [[] for _ in gaps]
    for number, gap in enumerate(read[:-1]):
        start = _start_of_heading(gap, is_first=number == 0, titles_follow=titles_follow)
        owned[number] += filter(None, gap[:start])
        owned[number + 1] += filter(None, gap[start:])
    owned[-1] += filter(None, read[-1])
    head, *levels = owned
    return [_caption(head, _COLLECTION_KEYS), *map(_caption, levels)]


def name_at(place: int, title: str) -> str:
    """The title, less a number that "Level 2: " says already. Another is marked as a number."""
    found = _NUMBER_FIRST.fullmatch(title)
    if found is None:
        return title
    number, rest = found[1], found[2] or ""
    return rest if int(number) == place else f"No. {number}{rest and ': '}{rest}"


def _read(line: str) -> _Line:
    text = on_one_line(line[:_LONGEST_LINE]).lstrip("; ")
    if _PASSED_OVER.fullmatch(text):
        return _Line("")
    found = _KEY.fullmatch(text)
    if found is None or _NUMBERED.fullmatch(found[1]):
        return _Line(text.removeprefix("# "))
    key = found[1].lower()
    return _Line(found[2] if key in _NOTE_KEYS else text, key, found[2])


def _titles_follow(gaps: list[_Gap]) -> bool:
    """A file keeps to one way, and what is under its last map shows which."""
    if any(line and line.is_title for line in gaps[-1]):
        return True
    if len(gaps) == 2 and any(line and line.may_be_title for line in gaps[0]):
        return False
    return all(gap and gap[0] and gap[0].may_be_title for gap in gaps[1:])


def _start_of_heading(gap: _Gap, *, is_first: bool, titles_follow: bool) -> int:
    """Where the lines of the map under the gap start. They are in its last paragraph."""
    runs = groupby(range(len(gap)), lambda at: gap[at] is not None)
    paragraphs = [list(places) for is_text, places in runs if is_text]
    last = paragraphs[-1] if paragraphs else []
    lines = {at: line for at in last if (line := gap[at])}
    titles = [at for at, line in lines.items() if line.may_be_title]
    if not titles:
        return len(gap)
    is_alone = len(paragraphs) == 1
    has_title_key = any(line.is_title for line in lines.values())
    if titles_follow and (is_first or has_title_key or last[0] == 0):
        return len(gap)
    # Under the collection's comments, an empty one may stand in for a blank line.
    breaks = [at for at, line in lines.items() if not line.text and at < titles[-1]]
    if is_first and breaks:
        return breaks[-1]
    if is_first and is_alone:  # the collection's own lines may run on into it
        keyed = [at for at in titles if lines[at].is_title]
        numbered = [at for at in titles if _NUMBERED.match(lines[at].text)]
        return (keyed or numbered or titles)[-1]
    return titles[0] if last[0] == 0 else last[0]


def _caption(lines: list[_Line], other_keys: tuple[str, ...] = ()) -> Caption:
    keyed = [line for line in lines if line.value and (line.is_title or line.key in other_keys)]
    bare = [line for line in lines if line.text and not line.key]
    chosen = next(iter(keyed or bare), _Line(""))
    notes = [line.text for line in lines if line is not chosen and line.says_something]
    return Caption(chosen.value or chosen.text, "\n".join(notes))
