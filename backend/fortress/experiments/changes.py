"""What a search may change in a user's world, and random changes of those kinds."""

import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self, SupportsIndex

from fortress.engine.inputs import check_start
from fortress.model.characters import quote, tidy
from fortress.model.checks.validation import find_errors
from fortress.model.fortress import Fortress
from fortress.model.rules import Number
from fortress.model.vocabulary import LIMITS
from fortress.search.partner.breeding import mutations
from fortress.search.partner.breeding.recruiting import learn

Changeable = str | Iterable[str] | Mapping[str, Iterable[SupportsIndex] | None] | None

_OF_RULES: dict[mutations.Change, int] = {learn: 3} | mutations.OF_RULES
_STEPS = 0.03, 0.1, 0.3  # as shares of a number's range
_LEAPS = 0.15  # the share of changes that go anywhere in it


@dataclass(frozen=True)
class Changes:
    numbers: Mapping[str, tuple[int, int]]  # the least and the most of each
    glyphs: tuple[str, ...]  # of the entities whose rules may change

    @classmethod
    def of(cls, world: Fortress, change: Changeable) -> Self:
        """Raises ValueError on a name that the fortress lacks."""
        if change is None:
            sliders = [number.name for number in world.numbers if number.slider]
            change = sliders or ["rules"]
        names = [change] if isinstance(change, str) else change
        limits = names if isinstance(names, Mapping) else dict.fromkeys(names)
        numbers: dict[str, tuple[int, int]] = {}
        glyphs: list[str] = []
        for name, given in limits.items():
            its_numbers, its_glyphs = _named(world, name)
            numbers |= {one.name: _bounds(world, one, given) for one in its_numbers}
            glyphs += its_glyphs
        if not (glyphs or any(least < most for least, most in numbers.values())):
            raise ValueError("nothing may change: name some numbers or entities in change")
        return cls(numbers, tuple(dict.fromkeys(glyphs)))

    def within_bounds(self, world: Fortress) -> Fortress:
        for name, (least, most) in self.numbers.items():
            world = _with_start(world, name, min(max(start_of(world, name), least), most))
        return world

    def mutate(self, rng: random.Random, world: Fortress) -> Fortress:
        """One change, or a few. It may give the world back as it was."""
        while True:
            choice = rng.randrange(len(self.numbers) + len(self.glyphs))
            if choice < len(self.numbers):
                world = self._with_other_start(rng, world, [*self.numbers][choice])
            else:
                world = self._with_other_rules(rng, world, self.glyphs[choice - len(self.numbers)])
            if rng.random() < 0.6:
                return world

    def _with_other_start(self, rng: random.Random, world: Fortress, name: str) -> Fortress:
        least, most = self.numbers[name]
        if rng.random() < _LEAPS:
            return _with_start(world, name, rng.randint(least, most))
        step = round(rng.gauss(0, rng.choice(_STEPS) * (most - least))) or rng.choice((-1, 1))
        return _with_start(world, name, min(max(start_of(world, name) + step, least), most))

    def _with_other_rules(self, rng: random.Random, world: Fortress, glyph: str) -> Fortress:
        child = mutations.draw(rng, _OF_RULES)(rng, world, world.entity(glyph))
        kept = all(one in child.entities for one in world.entities if one.glyph not in self.glyphs)
        # A ready-made behaviour may also add an entity, a number or a goal.
        only_rules = child.labels() == world.labels()
        only_rules &= replace(child, entities=world.entities) == world
        is_fit = kept and only_rules and not mutations.breeds_players(child, world)
        return child if is_fit and not any(find_errors(child)) else world


def start_of(world: Fortress, name: str) -> int:
    return int(str(world.number(name).start))


def _named(world: Fortress, name: str) -> tuple[list[Number], list[str]]:
    """The numbers, or the entities, that a name stands for. One in the right case comes first."""
    typed = tidy(name, LIMITS.name)
    for spell in (str, str.casefold):
        numbers = [one for one in world.numbers if spell(one.name) == spell(typed)]
        glyphs = [one.glyph for one in world.entities if spell(one.label) == spell(typed)]
        if numbers:
            return numbers, []
        if typed in world.labels():
            return [], [typed]
        if glyphs:
            return [], glyphs
    if typed == "numbers":
        return list(world.numbers), []
    if typed == "rules":
        return [], [entity.glyph for entity in world.entities if not entity.playable]
    known = *(number.name for number in world.numbers), *world.labels(), "numbers", "rules"
    raise ValueError(f"no world number or entity is {quote(name)}: use {', '.join(known)}")


def _bounds(
    world: Fortress, number: Number, given: Iterable[SupportsIndex] | None
) -> tuple[int, int]:
    """One with no range stays within four times its start, or else 10, and keeps its sign."""
    if given is not None:
        ends = [*given[:1], *given[-1:]] if isinstance(given, range) else given
        values = [check_start(world, number.name, value)[1] for value in ends]
        if not values:
            raise ValueError(f"give the least and the most for {number.name}")
        return min(values), max(values)
    if number.least is not None:
        return number.bounds
    start = start_of(world, number.name)
    reach = min(max(4 * abs(start), 10), LIMITS.number)
    return (-reach, 0) if start < 0 else (0, reach)


def _with_start(world: Fortress, name: str, start: int) -> Fortress:
    numbers = (replace(one, start=start) if one.name == name else one for one in world.numbers)
    return replace(world, numbers=tuple(numbers))
