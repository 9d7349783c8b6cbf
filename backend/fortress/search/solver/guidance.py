"""Works out from the ways to win, and from what actions do, what brings a win nearer."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from fortress.compiling.records import NOBODY, Table, table_of
from fortress.engine.frames import Frame
from fortress.model.edits.machines import reactions
from fortress.model.fortress import Fortress
from fortress.model.phrases import Expression, GoalTerm, Phrase
from fortress.model.rules import Conditional
from fortress.model.vocabulary import LIMITS, Effect
from fortress.search.solver.layout import A_COUNT, A_NUMBER, GAUGE, PULL, THE_TICK, Guide
from fortress.search.solver.terrain import Terrain

_MOST_PULLS = 16  # since each is worked out for every state


class _Pull(NamedTuple):
    glyph: str
    toward: str
    each: bool = False
    needed: bool = False  # there is no win until each shares a cell with one


class _Gauge(NamedTuple):
    value: Expression  # a count, a world number or the tick
    least: int
    most: int


def guide_for(world: Fortress, level: int, start: Frame) -> Guide:
    """`start` is the run's first frame."""
    terrain = Terrain(world, level, start)
    glyphs = list(world.labels())
    gauges = list(dict.fromkeys(_gauges(world)))
    pulls = dict.fromkeys([*_pulls_of_goal(world), *_pulls_of_rules(world, gauges)])
    rows = []
    fields: list[Table] = []
    for glyph, toward, each, needed in list(pulls)[:_MOST_PULLS]:
        field = NOBODY
        if terrain.is_fixed(toward) and (needed or terrain.lasts(toward)):
            field = len(fields)
            fields.append(terrain.steps(glyph, toward))
        vital = needed and field != NOBODY and terrain.lasts(glyph) and terrain.is_cargo(glyph)
        rows.append((glyphs.index(glyph), glyphs.index(toward), field, each, vital))
    return Guide(
        table_of(rows, PULL),
        table_of((_gauge_row(world, terrain, gauge) for gauge in gauges), GAUGE),
        np.array(fields, np.int16).reshape(-1, terrain.height, terrain.width),
    )


def _gauge_row(world: Fortress, terrain: Terrain, gauge: _Gauge) -> tuple[int, ...]:
    value, least, most = gauge
    # With less, one more that is gathered would count for less than the way to the next.
    weight = terrain.width + terrain.height
    if value.target:
        return least, most, list(world.labels()).index(value.target), weight, A_COUNT
    if value.number:
        return least, most, world.numbers.index(world.number(value.number)), weight, A_NUMBER
    return least, most, 0, 1, THE_TICK


def _pulls_of_goal(world: Fortress) -> Iterator[_Pull]:
    players = [entity.glyph for entity in world.entities if entity.playable]
    is_only_way = not world.has(Effect.WINS)
    for term in world.win:
        if term.target and term.on and term.target != term.on:
            yield _Pull(term.target, term.on, each=True, needed=is_only_way)
        if term.target and term.target not in players and term.kind != "any":
            yield from (_Pull(player, term.target) for player in players)
        if term.target and term.kind == "no":
            for rule, actions in reactions(world.entity(term.target)):
                if any(action.has(Effect.FINAL) for action in actions):
                    ends = (glyph for glyph in _met(rule) if glyph not in players)
                    yield from (_Pull(term.target, glyph, each=True) for glyph in ends)


def _pulls_of_rules(world: Fortress, gauges: Iterable[_Gauge]) -> Iterator[_Pull]:
    """Toward the meetings that win, or that change a number which a win asks about."""
    names = {name for gauge in gauges for name in gauge.value.numbers}
    for entity in world.entities:
        for rule, actions in reactions(entity):
            if any(action.has(Effect.WINS) or action.number in names for action in actions):
                yield from (_Pull(entity.glyph, glyph) for glyph in _met(rule))


def _met(rule: Conditional) -> list[str]:
    """Those that it asks to sense."""
    return [glyph for part in rule.parts if not part.negated for glyph in part.own_glyphs]


def _gauges(world: Fortress) -> Iterator[_Gauge]:
    asked: list[Phrase] = list(world.win)
    for entity in world.entities:
        for rule, actions in reactions(entity):
            if any(action.has(Effect.WINS) for action in actions):
                asked += [part for part in rule.parts if not part.negated]
    names = {number.name for number in world.numbers}
    for phrase in asked:
        count = Expression("count", target=phrase.fields["target"])
        if phrase.name == "no":
            yield _Gauge(count, 0, 0)
        elif isinstance(phrase, GoalTerm) and phrase.deadline:
            yield _Gauge(Expression("ticks"), phrase.deadline, LIMITS.number)
        elif phrase.name == "any":
            yield _Gauge(count, 1, LIMITS.number)
        elif (gauge := _compared(phrase)) and (
            gauge.value.kind in ("count", "ticks") or str(gauge.value) in names
        ):
            yield gauge


def _compared(phrase: Phrase) -> _Gauge | None:
    """The range in which a comparison of a value with a literal holds."""
    value, literal = phrase.fields["left"], phrase.fields["right"]
    below, above = ("less" in phrase.word.holds_if), ("greater" in phrase.word.holds_if)
    if isinstance(value, int):
        value, literal, below, above = literal, value, above, below
    if not isinstance(value, Expression) or not isinstance(literal, int) or (below and above):
        return None
    strict = "equal" not in phrase.word.holds_if
    least = -LIMITS.number if below else literal + strict
    most = LIMITS.number if above else literal - strict
    return _Gauge(value, least, most)
