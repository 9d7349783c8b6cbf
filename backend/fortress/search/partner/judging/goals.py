"""What a game's goals say of who catches whom, and how they stay right if a player is removed."""

from dataclasses import replace

from fortress.model.fortress import Fortress
from fortress.model.phrases import GoalTerm


def fatal_meetings(world: Fortress) -> list[tuple[str, str]]:
    """Each catcher and its victim whose sharing a cell is part of the lose goal."""
    players = {one.glyph for one in world.entities if one.playable}
    pairs = [(term.on, term.target) for term in world.lose if term.on and term.target]
    # "Every Ghost is on a Mouse" is the Ghost's catch, too.
    return [
        (target, on) if on in players and target not in players else (on, target)
        for on, target in pairs
        if on != target
    ]


def with_mortal_player(world: Fortress, glyph: str) -> Fortress:
    """For a player who can be removed: that never wins a game, and loses one with no lose goal."""
    if not world.win or not world.entity(glyph).playable:
        return world
    present = GoalTerm("any", glyph)
    # "Every Thief is on a Ladder" holds once there is no Thief.
    needs_guard = any(term.on and term.target == glyph for term in world.win)
    win = (*world.win, present) if needs_guard and present not in world.win else world.win
    return replace(world, win=win, lose=world.lose or (GoalTerm("no", glyph),))
