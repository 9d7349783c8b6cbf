"""Warnings of a level that lacks what the game needs."""

from collections.abc import Iterator
from functools import cache

from fortress.model.characters import quote
from fortress.model.checks.advice import Advice, mortal_glyphs
from fortress.model.checks.diagnostics import warning
from fortress.model.checks.level_errors import level_path
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Level
from fortress.model.phrases import Action, GoalTerm
from fortress.model.reachability import reachable
from fortress.model.rules import Conditional, Line
from fortress.model.vocabulary import Effect


def level_advice(fortress: Fortress) -> Advice:
    """On a fortress that has a map, and no errors. It says only what is sure."""
    needs = _Needs(fortress)
    for number, level in enumerate(fortress.levels, start=1):
        path = (*level_path(number), "map")
        title = f"level {number}" if fortress.more_levels else "the map"
        if level.name:
            title += f", {quote(level.name)},"
        absent = needs.absent_from(level)
        if needs.players and absent.issuperset(needs.players):
            message = f"{title} has no player: put {quote(needs.players[0])} on it"
            yield warning("no-player", path, message)
        elif obstacle := needs.obstacle_in(level, absent):
            yield warning("level-never-won", path, f"{title} cannot be won: {obstacle}")


class _Needs:
    def __init__(self, fortress: Fortress) -> None:
        self._fortress = fortress
        cast = fortress.entities
        self._labels = fortress.labels()
        self._scattered = frozenset(line.glyph for line in fortress.scatter)
        self._mortal = mortal_glyphs(fortress)
        self._growing = self._scattered.union(*(one.targets(Effect.CREATES) for one in cast))
        self._growing |= {one.glyph for one in cast if _clones(one)}
        self._creations = {one.glyph: one.targets(Effect.CREATES) for one in cast}
        self._appearing = cache(self._all_from)
        # One that is in no level has a warning of its own.
        self._used = self._all_from(frozenset().union(*map(_placed, fortress.levels)))
        self.players = [one.glyph for one in cast if one.playable and one.glyph in self._used]
        self._winning_rules = list(dict.fromkeys(way for one in cast for way in _ways_to_win(one)))

    def absent_from(self, level: Level) -> set[str]:
        return self._used - self._appearing(_placed(level))

    def obstacle_in(self, level: Level, absent: set[str]) -> str:
        """Empty unless every way to win has one."""
        if any(map(absent.isdisjoint, self._winning_rules)):
            return ""
        if goal := self._fortress.win:
            return next(filter(None, (self._obstacle_to(term, level, absent) for term in goal)), "")
        lacking = [glyph for way in self._winning_rules[:1] for glyph in way if glyph in absent]
        return self._lack_of(lacking[0]) if lacking else ""

    def _obstacle_to(self, term: GoalTerm, level: Level, absent: set[str]) -> str:
        if term.kind == "any" and term.target and term.target in absent:
            return self._lack_of(term.target)
        if not term.on or not term.target or term.target in self._mortal:
            return ""
        cells = {(one.x, one.y) for one in level.instances if one.glyph == term.target}
        if cells and term.on in absent:
            return self._lack_of(term.on)
        bases = sum(one.glyph == term.on for one in level.instances)
        stay_apart = self._fortress.entity(term.target).solid
        if stay_apart and term.on not in self._growing and 0 < bases < len(cells):
            return (
                f"it has {len(cells):,} of {self._labels[term.target]}"
                f" and only {bases:,} of {self._labels[term.on]}"
            )
        return ""

    def _lack_of(self, glyph: str) -> str:
        return f"it has no {self._labels[glyph]}, so put {quote(glyph)} on it"

    def _all_from(self, placed: frozenset[str]) -> set[str]:
        return reachable(placed | self._scattered, self._creations.__getitem__)


def _placed(level: Level) -> frozenset[str]:
    return frozenset(one.glyph for one in level.instances)


def _clones(entity: Entity) -> bool:
    actions = (one for _, one in entity.walk() if isinstance(one, Action))
    return any(one.has(Effect.CREATES) and not one.target for one in actions)


def _ways_to_win(entity: Entity) -> Iterator[tuple[str, ...]]:
    """For each rule that leads to "win", the glyphs without which it cannot."""
    winning = {number for number, node in enumerate(entity.nodes) if _wins(node)}
    if 0 in winning:
        yield (entity.glyph,)
    rules: list[Conditional] = [
        *(edge for edge in entity.edges if edge.destination in winning or _wins(edge)),
        *filter(_wins, entity.whenever),
    ]
    for rule in rules:
        yield entity.glyph, *(one.target for one in rule.parts if one.target and not one.negated)


def _wins(line: Line) -> bool:
    return any(phrase.name == "win" for phrase in line.phrases)
