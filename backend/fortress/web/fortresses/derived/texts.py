"""What a maker wrote inside a definition, which a moderator would otherwise have to play for."""

from collections.abc import Iterator

from fortress.model.fortress import Fortress

# A page of cases stays small enough to open.
_MOST_CHARACTERS = 20_000


def texts_in(fortress: Fortress) -> list[str]:
    """Each once. If they are too long, the last says how many were left out."""
    texts = list(dict.fromkeys(filter(None, _written(fortress))))
    length = 0
    for kept, text in enumerate(texts):
        length += len(text)
        if length > _MOST_CHARACTERS:
            return [*texts[:kept], f"({len(texts) - kept:,} more are on its page.)"]
    return texts


def _written(fortress: Fortress) -> Iterator[str]:
    yield from fortress.tags
    for _, phrase in fortress.walk():
        yield from (value for slot, value in phrase.arguments if slot.type == "text")
    for level in fortress.levels:
        yield level.name
        yield level.notes
    yield from (number.name for number in fortress.numbers)
    for entity in fortress.entities:
        yield from (number.name for number in entity.numbers)
