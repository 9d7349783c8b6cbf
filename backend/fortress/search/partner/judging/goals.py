"""What a game's goals say of who catches whom, and how they stay right if a player is removed."""

from collections.abc import Sequence
from dataclasses import replace

from fortress.model.edits.machines import reactions
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Action, GoalTerm
from fortress.model.rules import Conditional
from fortress.model.vocabulary import Effect

Meeting = tuple[str, str]  # a catcher, and its victim


def can_be_won(world: Fortress) -> bool:
    return bool(world.win) or world.has(Effect.WINS)


def is_game(world: Fortress) -> bool:
    return can_be_won(world) or bool(world.lose) or world.has(Effect.LOSES)


def fatal_meetings(world: Fortress) -> list[Meeting]:
    """Those that lose the game, by its goal or by a rule."""
    by_rules = (
        losing_meeting(world, entity, *reaction)
        for entity in world.entities
        for reaction in reactions(entity)
    )
    return [*meetings_in_goal(world), *filter(None, by_rules)]


def meetings_in_goal(world: Fortress) -> list[Meeting]:
    """Those whose sharing a cell is part of the lose goal."""
    pairs = [(term.on, term.target) for term in world.lose if term.on and term.target]
    return [_meeting(world, on, target) for on, target in pairs if on != target]


def losing_meeting(
    world: Fortress, entity: Entity, rule: Conditional, actions: Sequence[Action]
) -> Meeting | None:
    """That of a rule such as `touch G then lose`. One that removes someone is a catch already."""
    effects = {effect for action in actions for effect in action.effects}
    if Effect.LOSES not in effects or effects & {Effect.FINAL, Effect.REMOVES}:
        return None
    other = next(iter(rule.contacts), entity.glyph)
    return None if other == entity.glyph else _meeting(world, other, entity.glyph)


def _meeting(world: Fortress, other: str, subject: str) -> Meeting:
    """The subject is the victim, but "every Ghost is on a Mouse" is the Ghost's catch, too."""
    is_reversed = world.entity(other).playable and not world.entity(subject).playable
    return (subject, other) if is_reversed else (other, subject)


def with_mortal_player(world: Fortress, glyph: str) -> Fortress:
    """For a player who can be removed: that never wins a game, and loses one with no lose goal."""
    if not can_be_won(world) or not world.entity(glyph).playable:
        return world
    present = GoalTerm("any", glyph)
    # "Every Thief is on a Ladder" holds once there is no Thief.
    needs_guard = any(term.on and term.target == glyph for term in world.win)
    win = (*world.win, present) if needs_guard and present not in world.win else world.win
    return replace(world, win=win, lose=world.lose or (GoalTerm("no", glyph),))
