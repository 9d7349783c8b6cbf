"""What someone meant by a word that is not known. A far-fetched guess is worse than none."""

import difflib
from collections.abc import Collection

_LONGEST = 40  # characters that are compared
_ALIKE = 0.75

# For each kind of word: what to write, and what people try instead, however it is spelt.
SYNONYMS: dict[str, dict[str, str]] = {
    "action": {
        "die": "remove delete destroy kill vanish disappear",
        "take": "remove delete destroy kill eat collect",
        "add": "spawn create make place put drop shoot",
        "become": "morph convert",
        "move": "go walk wander step",
        "idle": "wait stay stop nothing",
        "chase": "follow hunt",
        "flee": "avoid escape",
        "change": "increase decrease increment decrement subtract",
        "say": "print show speak",
        "turn": "rotate",
    },
    "condition": {
        "touch": "hit hits collide collides on",
        "nextTo": "beside adjacent",
        "within": "near",
        "count GLYPH around < 2": "neighbours neighbors neighbour neighbor",
        "key": "press pressed",
        "step": "every",
        "after": "wait",
        "chance": "probability",
        "none": "always",
    },
    "key": {
        "realtime": "speed fps tempo rate tick_rate",
        "name": "title",
        "notes": "description",
        "win": "goal",
    },
}


def guesses(what: str, word: str, known: Collection[str]) -> list[str]:
    """By its meaning, or else by its spelling."""
    synonyms = SYNONYMS.get(what, {})
    meant = [right for right, tried in synonyms.items() if word.lower() in tried.split()]
    return meant or list(filter(None, [closest(word, known)]))


def closest(word: str, known: Collection[str]) -> str | None:
    """The one of which it may be a misspelling."""
    typed = word[:_LONGEST].lower()
    spellings = {name.lower(): name for name in known}
    slips = [name for name in spellings if _is_slip(typed, name)]
    return spellings[max(slips, key=lambda name: _likeness(typed, name))] if slips else None


def _is_slip(typed: str, name: str) -> bool:
    if sorted(typed) == sorted(name) or (len(typed) > 3 and typed == name[1:]):
        return True
    # A word that starts otherwise is mostly another word, as "make" is to "take".
    if typed[:1] != name[:1]:
        return False
    differing = sum(a != b for a, b in zip(typed, name, strict=False))
    is_one_off = len(typed) == len(name) and differing == 1
    return is_one_off or bool(difflib.get_close_matches(typed, [name], cutoff=_ALIKE))


def _likeness(typed: str, name: str) -> float:
    return difflib.SequenceMatcher(None, name, typed).ratio()
