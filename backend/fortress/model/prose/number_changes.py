"""What differs between two lists of numbers, in sentences."""

from collections.abc import Iterator, Sequence

from fortress.model.rules import Number

Described = Sequence[tuple[Number, str]]  # each in terms that both sides share, and in words


def describe_number_changes(owner: str, had: Described, has: Described) -> Iterator[str]:
    old = {number.name: (number, words) for number, words in had}
    for number, words in has:
        if number.name not in old:
            yield f"{owner} gained “{words}”"
            continue
        was, old_words = old.pop(number.name)
        if (was.start, was.bounds) != (number.start, number.bounds):
            yield f"{owner}: “{old_words}” became “{words}”"
        if was.shown != number.shown:
            yield f"{owner} {_now(number.shown)} shows {number.name}."
        if was.slider != number.slider:
            yield f"{owner} {_now(number.slider)} has a slider for {number.name}."
    yield from (f"{owner} lost “{words}”" for _, words in old.values())


def _now(is_so: bool) -> str:
    return "now" if is_so else "no longer"
