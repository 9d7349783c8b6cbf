"""Which characters may be glyphs or stand in names, and how typed text is tidied."""

import unicodedata

import regex

WALL = "#"
FLOOR = "."

PLAIN_SPACES = str.maketrans(
    "\t\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{FIGURE SPACE}", "    "
)
CLUSTER = regex.compile(r"\X")
_IGNORABLE = r"[\p{Default_Ignorable_Code_Point}--\p{Variation_Selector}--\p{Block=Tags}]"
# They come along with a paste. Those that make up an emoji are left, for an error to name it.
INVISIBLE_STRAYS = regex.compile(
    r"(?V1)(?!(?<=[\p{ExtPict}\p{EMod}\p{Variation_Selector}])\u200d\p{ExtPict})" + _IGNORABLE
)

_LEADING_PADDING = regex.compile(rf"(?V1)^[\s\x1c-\x1f{_IGNORABLE}]+")
_TRAILING_PADDING = regex.compile(rf"(?V1r)[\s\x1c-\x1f{_IGNORABLE}]+\Z")
_SELECTORS = regex.compile(r"(?<=.)\p{Variation_Selector}")
_INVISIBLE = regex.compile(r"[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]")
_JOINING = regex.compile(
    r"[\p{M}\p{GCB=Extend}\p{GCB=SpacingMark}\p{GCB=Prepend}\p{GCB=Regional_Indicator}"
    r"\p{GCB=L}\p{GCB=V}\p{GCB=T}]"
)
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]")
_UNQUOTABLE = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]")

LONGEST_SPELLING = 4  # code points that NFC can compose into one
_LONGEST_QUOTE = 40


def tidy(text: str, limit: int) -> str:
    """The text as a file would give it back: NFC, plain spaces, LF, trimmed."""
    text = _trimmed(text.translate(PLAIN_SPACES).replace("\r\n", "\n"))
    # NFC is quadratic in a run of combining marks, and text this long is refused anyway.
    return unicodedata.normalize("NFC", text) if len(text) <= LONGEST_SPELLING * limit else text


def tidy_within(text: str, limit: int) -> str:
    """As `tidy`, for text that stands between quotes, and so keeps the spaces at its ends."""
    return tidy(f"[{text}]", limit + 2)[1:-1]


def on_one_line(text: str) -> str:
    """With spaces for line breaks and other control characters, and trimmed."""
    return _trimmed(_CONTROL.sub(" ", text.translate(PLAIN_SPACES)))


def _trimmed(text: str) -> str:
    """Without spaces or invisible characters at its ends."""
    if text.isascii():
        return text.strip()
    return _TRAILING_PADDING.sub("", _LEADING_PADDING.sub("", text, count=1), count=1)


def tidy_glyph(word: str) -> str:
    return word if word.isascii() else tidy(_SELECTORS.sub("", word), 1)


def searchable(text: str) -> str:
    """Without case or accents."""
    return regex.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))


def glyph_fault(glyph: str) -> str | None:
    """Why this cannot be a glyph, if it cannot."""
    if len(glyph) != 1:
        return f"a glyph is one character, but {quote(glyph)} is {_names(glyph) or 'empty'}"
    if glyph in (WALL, FLOOR):
        return f'{quote(glyph)} cannot be a glyph: "#" is a wall and "." is floor'
    if _JOINING.match(glyph):
        return f"{_names(glyph)} cannot be a glyph: it would join its neighbour on the map"
    if _INVISIBLE.match(glyph):
        return f"{_names(glyph)} cannot be a glyph: it is not a printable character"
    if not unicodedata.is_normalized("NFC", glyph):
        return f"{_names(glyph)} cannot be a glyph: use its NFC form, {_names(tidy_glyph(glyph))}"
    return None


def first_control(text: str) -> str | None:
    """The name of the first character that has no place in a line of text."""
    found = _CONTROL.search(text)
    return _names(found[0]) if found else None


def printable(text: str) -> str:
    """The text with escapes for whatever a terminal would obey instead of show."""
    return _UNQUOTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def quote(text: str) -> str:
    """Someone's text, made fit for a message."""
    ellipsis = "…" if len(text) > _LONGEST_QUOTE else ""
    return f'"{printable(text[:_LONGEST_QUOTE])}{ellipsis}"'


def _names(text: str) -> str:
    if len(text) > 8 or (len(text) > 1 and text.isascii()):
        return f"{len(text)} characters"
    return " + ".join(f"U+{ord(c):04X} {unicodedata.name(c, '')}".rstrip() for c in text)
