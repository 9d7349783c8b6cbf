"""Warnings of rules that read as if they did one thing, and do another."""

from collections.abc import Iterator

from fortress.model.characters import quote
from fortress.model.checks.advice import mortal_glyphs
from fortress.model.checks.diagnostics import Diagnostic, warning
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Action, Condition
from fortress.model.reachability import reachable
from fortress.model.rules import Conditional, Path
from fortress.model.vocabulary import LIMITS, Effect, Reads

# A path from the entity, a code and a message.
Traps = Iterator[tuple[Path, str, str]]

_MEANT_AS_ANYWHERE = 50  # steps
_SHORT_LOOPS = 2, 3, 4, 5  # nodes
_TIME_TO_THINK = 1000  # ticks


def trap_advice(fortress: Fortress) -> Iterator[Diagnostic]:
    """On a fortress that has a map, and no errors."""
    checks = (
        _late_takes,
        _late_deaths,
        _passing_through,
        _spreading,
        _missed_steps,
        _short_reaches,
        _stuck_chasers,
        _swinging,
        _senseless_literals,
    )
    facts = _Facts(fortress)
    for number, entity in enumerate(fortress.entities):
        for path, code, message in (trap for check in checks for trap in check(entity, facts)):
            yield warning(code, ("entities", number, *path), f"{entity.label}: {message}")
    yield from _lost_with_no_one(fortress)
    yield from _timing_out(fortress)


class _Facts:
    """What the checks of each entity ask of the whole."""

    def __init__(self, fortress: Fortress) -> None:
        levels = fortress.levels
        self.widest_gap = max(level.width + level.height - 6 for level in levels)
        self.has_inner_walls = fortress.has_inner_walls
        self.players = {one.glyph: one for one in fortress.entities if one.playable}
        self.prizes = {term.target for term in fortress.win if term.kind == "no"}
        self.touches = {one.glyph: _touched_by(one) for one in fortress.entities}
        self.become = {glyph for one in fortress.entities for glyph in one.targets(Effect.BECOMES)}


def _rules(entity: Entity) -> Iterator[tuple[Path, Conditional, tuple[Action, ...]]]:
    """Each edge and whenever rule, with all the actions that it leads to."""
    for number, edge in enumerate(entity.edges):
        onward = () if edge.destination == edge.source else entity.nodes[edge.destination].actions
        yield ("edges", number), edge, (*edge.then, *onward)
    for number, rule in enumerate(entity.whenever):
        yield ("whenever", number), rule, rule.then


def _touched_by(entity: Entity) -> dict[str, Path]:
    """The glyphs whose touch it reacts to, each with one such rule."""
    return {
        part.target: path
        for path, rule, _ in _rules(entity)
        for part in rule.parts
        if part.target and part.is_contact and part.word.reach == 0
    }


def _late_takes(entity: Entity, _: _Facts) -> Traps:
    for number, edge in enumerate(entity.edges):
        actions = entity.nodes[edge.destination].actions
        taken = {one.target for one in actions if one.has(Effect.REMOVES) and not one.place}
        for part in edge.parts:
            if part.target in taken and part.word.reach is not None and not part.negated:
                place = "here" if part.word.reach == 0 else f"to {part.target}"
                message = (
                    f"{quote(f'take {part.target}')} happens a turn after {quote(str(part))},"
                    " at any distance:"
                    f" write {quote(f'then take {part.target} {place}')} on this edge instead"
                )
                yield ("edges", number), "late-take", message


def _late_deaths(entity: Entity, facts: _Facts) -> Traps:
    """A prize under the player looks gone, but is counted until its next turn."""
    for number, edge in enumerate(entity.edges if entity.glyph in facts.prizes else ()):
        dies = any(one.name == "die" for one in entity.nodes[edge.destination].actions)
        if dies and not edge.final and not facts.players.keys().isdisjoint(edge.contacts):
            message = (
                f"it is still counted for a turn after {quote(edge.asks)}:"
                f" write {quote('then die')} on this edge instead"
            )
            yield ("edges", number), "late-death", message


def _passing_through(entity: Entity, facts: _Facts) -> Traps:
    for glyph, path in facts.touches[entity.glyph].items():
        player = facts.players.get(glyph)
        both_move = player and player.moves and entity.moves and not entity.playable
        if player and both_move and not player.solid and entity.glyph not in facts.touches[glyph]:
            message = (
                f"it and {player.label} can pass through each other,"
                " since they move one after the other:"
                f" give {player.label} a rule for {quote(f'touch {entity.glyph}')} too"
            )
            yield path, "pass-through", message


def _spreading(entity: Entity, _: _Facts) -> Traps:
    for path, rule, actions in _rules(entity):
        # Those who are alert have all looked before any of them does its next node's list.
        for action in rule.then if entity.alert else actions:
            is_at_once = (
                action.has(Effect.CREATES)
                and action.has(Effect.FINAL)
                and not action.has(Effect.BECOMES)
            )
            if is_at_once and any(action.target in part.glyphs for part in rule.parts):
                message = (
                    f"{quote(str(action))} spreads faster to the right and down,"
                    " since the next to look sees it at once:"
                    f" write {quote(f'become {action.target}')}"
                )
                yield path, "uneven-spread", message


def _missed_steps(entity: Entity, facts: _Facts) -> Traps:
    """Its age may never be a multiple at a node that it comes to only every other turn."""
    steps = [
        (n, part) for n, edge in enumerate(entity.edges) for part in edge.parts if _period(part) > 1
    ]
    if not steps or entity.glyph in facts.become:  # which may be at any age
        return
    on_time = {loop: _nodes_at_multiples(entity, loop) for loop in (1, *_SHORT_LOOPS)}
    for number, part in steps:
        source = entity.edges[number].source
        missed = any(
            _period(part) % loop == 0 and source not in on_time[loop] for loop in _SHORT_LOOPS
        )
        if missed and source in on_time[1]:
            message = (
                f"{quote(str(part))} never holds, since it is never at this node at such an age:"
                ' use "after" at a node where it stays, or a whenever rule'
            )
            yield ("edges", number), "missed-step", message


def _period(part: Condition) -> int:
    return int(part.fields["n"]) if Reads.AGE_MOD_N in part.own_reads and not part.negated else 1


def _nodes_at_multiples(entity: Entity, loop: int) -> set[int]:
    """Those at which it may take a turn when its age is a multiple of `loop`."""
    onward = []
    for node, tried in enumerate(entity.exits()):
        edges = [entity.edges[number] for number in tried]
        may_stay = not any(edge.certain for edge in edges)
        onward.append({edge.destination for edge in edges} | ({node} if may_stay else set()))

    def following(turn: tuple[int, int]) -> list[tuple[int, int]]:
        node, age = turn
        return [(destination, (age + 1) % loop) for destination in onward[node]]

    return {node for node, age in reachable([(0, 1 % loop)], following) if age == 0}


def _short_reaches(entity: Entity, facts: _Facts) -> Traps:
    for path, phrase in entity.walk():
        is_reach = isinstance(phrase, Condition) and phrase.word.reach == "n"
        n = phrase.fields.get("n")
        if is_reach and isinstance(n, int) and _MEANT_AS_ANYWHERE <= n < facts.widest_gap:
            message = (
                f"{quote(str(phrase))} does not reach across this map:"
                f" for anywhere, write {quote(f'count {phrase.glyphs[0]} > 0')}"
            )
            yield path, "short-reach", message


def only_chases(entity: Entity) -> bool:
    return {one.name for _, one in entity.walk() if one.has(Effect.MOVES)} == {"chase"}


def _stuck_chasers(entity: Entity, facts: _Facts) -> Traps:
    if facts.has_inner_walls and only_chases(entity):
        path, action = next((path, one) for path, one in entity.walk() if one.has(Effect.MOVES))
        message = (
            f"{quote(str(action))} gets stuck behind a wall:"
            f" {quote(f'seek {action.glyphs[0]}')} finds the way round"
        )
        yield path, "stuck-chaser", message


def _swinging(entity: Entity, _: _Facts) -> Traps:
    for path, line in entity.machine_lines():
        actions = [one for _, one in line.walk() if isinstance(one, Action)]
        for place, action in enumerate(actions, start=1):
            turns_back = any(
                one.has(Effect.TURNS) or one.has(Effect.MOVES) for one in actions[place:]
            )
            if (
                path[0] == "nodes"
                and action.has(Effect.MOVES)
                and action.place == "behind"
                and not turns_back
            ):
                message = (
                    f"{quote(str(action))} swings between two cells,"
                    " since a step turns it that way:"
                    f" to back away, write {quote(f'{action}, turn around')}"
                )
                yield path, "swinging", message


def _senseless_literals(entity: Entity, _: _Facts) -> Traps:
    for path, phrase in entity.walk():
        if (
            isinstance(phrase, Condition)
            and (slot := phrase.odd_literal)
            and phrase.outcome is not None
        ):
            how_often = "always" if phrase.outcome else "never"
            message = (
                f"{quote(str(phrase))} {how_often} holds:"
                f" use a number from {slot.least:,} to {slot.most:,}"
            )
            yield path, "senseless-number", message


def _lost_with_no_one(fortress: Fortress) -> Iterator[Diagnostic]:
    mortal = mortal_glyphs(fortress)
    guarded = {term.target for term in fortress.lose if term.kind == "any"}
    for number, term in enumerate(fortress.lose):
        if term.on and term.target in mortal - guarded:
            message = (
                f"{quote(str(term))} also holds when there is no {quote(term.target or '')}:"
                f" give it the whenever rule {quote(f'touch {term.on} then lose')} instead"
            )
            yield warning("lost-with-no-one", ("lose", number), message)


def _timing_out(fortress: Fortress) -> Iterator[Diagnostic]:
    """In real time, ticks pass while the player thinks."""
    others = (one for one in fortress.entities if not one.playable)
    is_still = all(entity.nodes[0].inert and not entity.moves for entity in others)
    first_actions = (action for one in fortress.entities for action in one.nodes[0].actions)
    runs_on = any(one.has(Effect.MOVES) and not one.has(Effect.LISTENS) for one in first_actions)
    is_puzzle = fortress.playable and fortress.realtime and is_still and not runs_on
    if is_puzzle and fortress.inactive_limit < _TIME_TO_THINK:
        seconds = (fortress.inactive_limit + 1) / fortress.realtime
        message = (
            f"a player who does nothing for {seconds:.0f} seconds may end the run by inactivity:"
            f' set "inactive_limit: {LIMITS.inactive_limit}"'
        )
        yield warning("times-out", ("inactive_limit",), message)
