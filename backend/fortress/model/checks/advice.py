"""Warnings and notes: what is allowed, but probably not what the maker meant."""

from collections import Counter
from collections.abc import Iterator

from fortress.model.characters import quote
from fortress.model.checks.diagnostics import Diagnostic, note, warning
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Level
from fortress.model.phrases import GoalTerm
from fortress.model.prose.wording import listed
from fortress.model.reachability import reachable
from fortress.model.rules import Edge, Path
from fortress.model.vocabulary import Effect, Reads

Advice = Iterator[Diagnostic]

_MOST_LEVELS_NAMED = 5


def machine_advice(path: Path, entity: Entity) -> Advice:
    """Advice on an entity that has no errors."""
    onward: list[list[int]] = []
    for node, numbers in zip(entity.nodes, entity.exits(), strict=True):
        shadows = dict(_shadows(entity.edges, numbers))
        for number, earlier in shadows.items():
            yield _shadowed((*path, "edges", number), entity, entity.edges[number], earlier)
        usable = [] if node.final else [n for n in numbers if n not in shadows]
        onward.append([entity.edges[number].destination for number in usable])
    reached = reachable([0], onward.__getitem__)
    for number, node in enumerate(entity.nodes):
        if number not in reached:
            message = (
                f"{entity.label}: {quote(str(node))} can never be reached:"
                " lead an edge to it from a node in use"
            )
            yield warning("unreachable-node", (*path, "nodes", number), message)


def world_advice(fortress: Fortress) -> Advice:
    """Advice on a fortress that has no errors."""
    if not fortress.map:
        yield from _unbound_targets(fortress)
        return
    yield from _absent_entities(fortress)
    yield from _unused_sliders(fortress)
    for outcome, goal in (("win", fortress.win), ("lose", fortress.lose)):
        levels = enumerate(fortress.levels, start=1)
        if met := [number for number, level in levels if _is_met_at_start(goal, fortress, level)]:
            start = f"the start of {_some_levels(met)}" if fortress.more_levels else "the start"
            message = f"the {outcome} goal is already met at {start}, so the run may end at once"
            yield warning("goal-already-met", (outcome,), message)
        for number, term in enumerate(goal):
            if obstacle := _obstacle_to(term, fortress):
                message = f"the {outcome} goal can never be met: {obstacle}"
                yield warning("goal-never-met", (outcome, number), message)
            # Goals are checked before inactivity, which can first strike one tick past its limit.
            if term.deadline > fortress.inactive_limit + 1:
                message = (
                    f"inactivity may end the run before tick {term.deadline}:"
                    f' set "inactive_limit: {term.deadline}"'
                )
                yield warning("goal-may-be-cut-short", (outcome, number), message)


def _some_levels(numbers: list[int]) -> str:
    names = [str(number) for number in numbers[:_MOST_LEVELS_NAMED]]
    if more := len(numbers) - len(names):
        names.append(f"{more} more")
    return f"{'level' if len(numbers) == 1 else 'levels'} {listed(names)}"


def _shadows(edges: tuple[Edge, ...], tried: list[int]) -> Iterator[tuple[int, Edge]]:
    """Each of a node's edges that is never followed, with the earlier edge to blame."""
    certain: Edge | None = None
    asked: dict[str, Edge] = {}
    for number in tried:
        edge = edges[number]
        if earlier := certain or asked.get(edge.asks):
            yield number, earlier
        elif edge.certain:
            certain = edge
        elif not edge.reads(Reads.STREAM):
            asked[edge.asks] = edge


def _shadowed(path: Path, entity: Entity, edge: Edge, earlier: Edge) -> Diagnostic:
    cause = "always holds" if earlier.certain else "is the same"
    message = (
        f"{entity.label}: the edge {quote(str(edge))} is never followed:"
        f" {quote(str(earlier))} is tried first and {cause}"
    )
    return warning("shadowed-edge", path, message)


def present_glyphs(fortress: Fortress) -> set[str]:
    """Those on a map or scattered, and those that they can create."""
    creations = {entity.glyph: entity.targets(Effect.CREATES) for entity in fortress.entities}
    placed = {one.glyph for level in fortress.levels for one in level.instances}
    return reachable(placed | {line.glyph for line in fortress.scatter}, creations.__getitem__)


def mortal_glyphs(fortress: Fortress) -> set[str]:
    """Those that something takes, or that die or change by themselves."""
    cast = fortress.entities
    taken = {glyph for one in cast for glyph in one.targets(Effect.REMOVES)}
    return taken | {one.glyph for one in cast if any(line.final for _, line in one.machine_lines())}


def _obstacle_to(term: GoalTerm, fortress: Fortress) -> str:
    """Why it can hold in no level, with what to do about that. Empty unless that is sure."""
    if term.kind not in ("no", "all") or not term.target or term.target in mortal_glyphs(fortress):
        return ""
    if not all(term.target in (one.glyph for one in level.instances) for level in fortress.levels):
        return ""
    subject = fortress.entity(term.target)
    if not term.on:
        fix = quote(f"touch {subject.glyph} then take {subject.glyph} here")
        return f"nothing removes {subject.label}, so give whoever should catch it the rule {fix}"
    base = fortress.entity(term.on)
    starts_so = any(_term_is_met(term, level) for level in fortress.levels)
    # One that is solid can still arise in another's cell, as when something turns into it.
    is_made = any(base.glyph in one.targets(Effect.CREATES) for one in fortress.entities)
    if subject.solid and base.solid and not starts_so and not is_made:
        return f"{subject.label} and {base.label} are both solid, so they never share a cell"
    return ""


def _absent_entities(fortress: Fortress) -> Advice:
    present = present_glyphs(fortress)
    for number, entity in enumerate(fortress.entities):
        if entity.glyph not in present:
            message = (
                f"{entity.label} never appears: put {quote(entity.glyph)} on the map,"
                " or have something add it"
            )
            yield warning("absent-entity", ("entities", number), message)


def _unused_sliders(fortress: Fortress) -> Advice:
    starts = (phrase for number in fortress.numbers for _, phrase in number.walk())
    phrases = *starts, *(phrase for _, phrase in fortress.walk())
    used = {name for phrase in phrases for name in phrase.numbers}
    for place, number in enumerate(fortress.numbers):
        if number.slider and number.name not in used:
            message = (
                f"the slider {quote(number.name)} does nothing yet:"
                " put its name in place of a number in a rule"
            )
            yield warning("unused-slider", ("numbers", place), message)


def _is_met_at_start(goal: tuple[GoalTerm, ...], fortress: Fortress, level: Level) -> bool:
    """Only where that is sure without a run."""
    scattered = {line.glyph for line in fortress.scatter}
    is_plain = all(term.version == 1 and scattered.isdisjoint(term.glyphs) for term in goal)
    return bool(goal) and is_plain and all(_term_is_met(term, level) for term in goal)


def _term_is_met(term: GoalTerm, level: Level) -> bool:
    cells = [(placed.x, placed.y) for placed in level.instances if placed.glyph == term.target]
    if term.kind == "all":
        bases = Counter((p.x, p.y) for p in level.instances if p.glyph == term.on)
        itself = term.target == term.on
        return all(bases[cell] > itself for cell in cells)
    return term.kind == ("any" if cells else "no")


def _unbound_targets(fortress: Fortress) -> Advice:
    known = set(fortress.labels())
    for owner, entity in enumerate(fortress.entities):
        for path, phrase in entity.walk():
            for glyph in phrase.glyphs:
                if glyph not in known:
                    known.add(glyph)
                    message = f"{quote(glyph)} is not defined here: it is bound on import"
                    yield note("unbound-target", ("entities", owner, *path, "target"), message)
