"""What an update changed, in sentences. Unlike a remix's, they leave nothing out."""

from collections.abc import Iterator

from fortress.model.comments import without_comments
from fortress.model.fortress import Fortress
from fortress.model.prose.differences import describe_changes, level_origins


def describe_update(before: Fortress, after: Fortress) -> list[str]:
    """All but the fortress's own name and notes, which `describe_rewording` tells of."""
    sentences = [*describe_changes(before, after), *_minor_changes(before, after)]
    if sentences or before == after:
        return sentences
    if without_comments(before) == without_comments(after):
        return ["The comments in its file changed."]
    return ["It is laid out anew, in ways that change no run."]


def describe_rewording(name: str, notes: str, new_name: str, new_notes: str) -> Iterator[str]:
    if name != new_name:
        yield f"It is now called “{new_name}”, and was “{name}”."
    if notes != new_notes:
        yield "It has new notes." if new_notes else "It no longer has notes."


def _minor_changes(before: Fortress, after: Fortress) -> Iterator[str]:
    if before.font != after.font:
        yield "It has another font."
    had, has = before.levels, after.levels
    origins = sorted(level_origins(before, after).items())
    noted = [new + 1 for new, old in origins if had[old].notes != has[new].notes]
    if noted:
        levels = "level" if len(noted) == 1 else "levels"
        yield f"The notes of {levels} {', '.join(map(str, noted))} changed."
