"""The part that an entity has in its cast, as the rules have it."""

from collections.abc import Sequence

from fortress.model.edits.machines import reactions
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.vocabulary import Effect
from fortress.search.partner.judging.goals import fatal_meetings
from fortress.search.partner.results import Role


def ends_in(cast: Sequence[Entity]) -> set[tuple[str, str]]:
    """Each pair of one that can take another or end it by its touch, and that other."""
    takes = {(one.glyph, target) for one in cast for target in one.targets(Effect.REMOVES)}
    return takes | {(taker, one.glyph) for one in cast for taker in _falls_to(one)}


def catchers_in(world: Fortress) -> set[tuple[str, str]]:
    """Those pairs, and the ones whose meeting loses the game."""
    return ends_in(world.entities) | set(fatal_meetings(world))


def glyphs_in_trials(world: Fortress) -> list[str]:
    """Those that the first level starts with, and those that they can create."""
    glyphs = list(
        dict.fromkeys(one.glyph for lines in (world.instances, world.scatter) for one in lines)
    )
    for glyph in glyphs:  # grows as it goes
        glyphs += sorted(world.entity(glyph).targets(Effect.CREATES) - set(glyphs))
    return glyphs


def prey_in(world: Fortress) -> list[str]:
    """Whom an enemy must be a danger to: the player or, with none, any that moves."""
    present = glyphs_in_trials(world)
    movers = [one for one in world.entities if one.moves and one.glyph in present]
    return [one.glyph for one in movers if one.playable] or [one.glyph for one in movers]


def roles_in(cast: Sequence[Entity]) -> dict[str, Role]:
    movers = {one.glyph for one in cast if one.moves}
    ends = {(taker, victim) for taker, victim in ends_in(cast) if taker in movers - {victim}}
    feared = {taker for taker, victim in ends if victim in movers}
    feared |= {target for one in cast for target in _fled_by(one) - {one.glyph}}
    handled = {victim for _, victim in ends}.union(*(one.targets(Effect.PUSHES) for one in cast))

    def role(glyph: str) -> Role:
        if glyph in movers:
            return "enemy" if glyph in feared else "bystander"
        return "item" if glyph in handled else "decoration"

    return {one.glyph: role(one.glyph) for one in cast}


def may_play(world: Fortress, entity: Entity, role: Role) -> bool:
    """Whether the rules allow it all that the role does, and nothing that the role never does."""
    cast, glyph = world.entities, entity.glyph
    others = [one for one in cast if one.glyph != glyph]
    ends = ends_in(cast)
    if role == "enemy":
        return entity.moves
    if role == "bystander":
        harms = any(one.moves and (glyph, one.glyph) in ends for one in others)
        frightens = any(glyph in _fled_by(one) for one in others)
        return entity.moves and not harms and not frightens
    handled = any(
        (one.glyph, glyph) in ends or glyph in one.targets(Effect.PUSHES) for one in others
    )
    return not entity.moves and handled == (role == "item")


def _fled_by(entity: Entity) -> set[str]:
    return {one.target for one in entity.automatic_actions() if one.name == "flee" and one.target}


def _falls_to(entity: Entity) -> list[str]:
    """Those at whose touch it dies or changes."""
    fatal = (
        rule for rule, actions in reactions(entity) if any(one.has(Effect.FINAL) for one in actions)
    )
    return [glyph for rule in fatal for glyph in rule.contacts]
