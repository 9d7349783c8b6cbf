"""The colours in which a fortress is drawn. The browser's board/colours.ts gives the same."""

from collections.abc import Iterable

from fortress.model.looks import USUAL_COLOURS, Colour
from fortress.model.vocabulary import BOARD, PALETTE

# The least contrast that WCAG asks of large text and of graphics.
LEGIBLE = 3
# Of what a palette cannot change: the glyph on a plate, and the edge that sets off a mark.
DARK = PALETTE["black"]

_BLACK = "#000000"
_WHITE = "#ffffff"


class Colours:
    """Each is "#rrggbb"."""

    def __init__(self, palette: Iterable[Colour] = ()) -> None:
        self._values = USUAL_COLOURS | {colour.name: colour.value for colour in palette}
        self.floor = self._values["floor"]
        self.wall = self._values["wall"]

    def of(self, name: str) -> str:
        """As its maker chose it, for a sprite."""
        return self._values[name]

    def ink(self, name: str, ground: str | None = None) -> str:
        """For a glyph, by default on the floor: lighter or darker, if a palette would hide it."""
        ground = ground or self.floor
        colour = self._values[name]
        if colour == PALETTE[name] and ground == BOARD.floor:
            return colour
        opposite = max(_WHITE, _BLACK, key=lambda end: contrast(end, ground))
        shades = (_mixed(colour, opposite, percent) for percent in range(0, 101, 5))
        return next(shade for shade in shades if contrast(shade, ground) >= LEGIBLE)

    def hides(self, mark: str) -> bool:
        """Whether a mark of this colour needs a dark edge to stand out from the floor."""
        return contrast(mark, self.floor) < LEGIBLE


def contrast(first: str, second: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _mixed(colour: str, other: str, percent: int) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes((a * (100 - percent) + b * percent) // 100 for a, b in pairs).hex()


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])
