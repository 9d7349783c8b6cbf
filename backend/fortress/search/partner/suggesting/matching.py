"""Which of the bundled sprites fit a name."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache

from fortress.model.vocabulary import PALETTE
from fortress.search.partner.suggesting.library import stems
from fortress.sprites.drawings import Drawing, library

_IRREGULAR = {"mice": "mouse", "geese": "goose", "men": "man", "women": "woman", "cacti": "cactus"}
# What a plural changes besides its "s", as in zombies, knives and tomatoes.
_SOFT_ENDING = re.compile(r"(?<=...)(ie|y|e)$")
_AFTER_THE_NOUN = re.compile(r"\s(?:of|with|in)\s.*", re.IGNORECASE)
_COLOURS = {name: name for name in PALETTE} | {"gray": "grey", "gold": "yellow", "black": "slate"}
_MOST_WORDS = 8
_SHORTEST_PART = 3
_TYPING_SLIP = 0.8


def drawings_for(name: str) -> list[Drawing]:
    """The best first. A colour in the name, as in "red dragon", paints them."""
    words = stems(name)[:_MOST_WORDS]
    found = dict.fromkeys(one for key in _keys_for(name) for one in _index().get(key, ()))
    colour = next((_COLOURS[word] for word in words[:-1] if word in _COLOURS), None)
    return [_painted(one, colour) for one in found]


def is_in_library(name: str) -> bool:
    """Whether the whole of it is a sprite's name or tag."""
    return _softened("".join(_words(name))) in _index()


def _keys_for(name: str) -> Iterator[str]:
    """Its whole, then its noun and its other words, and only then their parts and likenesses."""
    words, phrase = _words(name), _words(_AFTER_THE_NOUN.sub("", name))
    wholes = ["".join(words), *("".join(phrase[start:]) for start in range(len(phrase)))]
    for spell in (str, _softened):
        yield from map(spell, wholes)
    nouns = [word for word in reversed(words) if word not in _COLOURS]
    yield from map(_softened, nouns)
    for word in (word for word in nouns if len(nouns) == 1 or _softened(word) not in _index()):
        # Longer parts first: "dragonslayer" has a dragon, and "snowball" a ball.
        sizes = range(len(word) - _SHORTEST_PART, _SHORTEST_PART, -1)
        yield from (_softened(part) for size in sizes for part in (word[-size:], word[:size]))
        if len(word) >= _SHORTEST_PART:
            alike = [key for key in _index() if key.startswith(word[:2])]
            yield from get_close_matches(word, alike, cutoff=_TYPING_SLIP)
            yield from (key for key in alike if key.startswith(word))


@cache
def _index() -> dict[str, list[Drawing]]:
    """Under a key stand those that it names, then those that it tags or ends the name of."""
    index: dict[str, list[Drawing]] = defaultdict(list)
    names = [(one.name, one) for one in library()]
    tags = [(tag, one) for one in library() for tag in one.tags]
    nouns = [(one.name.split()[-1], one) for one in library()]
    for spell in (str, _softened):
        for text, drawing in (*names, *tags, *nouns):
            index[spell("".join(_words(text)))].append(drawing)
    return dict(index)


def _words(text: str) -> list[str]:
    return [_IRREGULAR.get(word, word) for word in stems(text)[:_MOST_WORDS]]


def _softened(word: str) -> str:
    return _SOFT_ENDING.sub("", word) + "~"


def _painted(drawing: Drawing, colour: str | None) -> Drawing:
    """If it has that colour already, the two change places."""
    if colour is None:
        return drawing
    main, *others = drawing.sprite.colours
    colours = colour, *(main if other == colour else other for other in others)
    return replace(drawing, sprite=replace(drawing.sprite, colours=colours))
