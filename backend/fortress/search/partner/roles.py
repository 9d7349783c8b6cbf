"""The part that an entity has in its cast: as its machine has it, and as the runs bear out."""

from collections.abc import Sequence

from fortress.engine.kernel.layout import Event
from fortress.model.fortress import Entity
from fortress.model.vocabulary import ACTIONS
from fortress.search.partner.ideas import Role
from fortress.search.partner.trials import Report


def ends_in(cast: Sequence[Entity]) -> set[tuple[str, str]]:
    """Each pair of one that can take another or end it by its touch, and that other."""
    takes = {(one.glyph, target) for one in cast for target in _targets(one, "take")}
    return takes | {(taker, one.glyph) for one in cast for taker in _falls_to(one)}


def roles_in(cast: Sequence[Entity]) -> dict[str, Role]:
    movers = {one.glyph for one in cast if one.moves}
    ends = {(taker, victim) for taker, victim in ends_in(cast) if taker in movers - {victim}}
    feared = {taker for taker, victim in ends if victim in movers}
    feared |= {target for one in cast for target in _targets(one, "flee") - {one.glyph}}
    handled = {victim for _, victim in ends}.union(*(_targets(one, "push") for one in cast))

    def role(glyph: str) -> Role:
        if glyph in movers:
            return "enemy" if glyph in feared else "bystander"
        return "item" if glyph in handled else "decoration"

    return {one.glyph: role(one.glyph) for one in cast}


def plays_its_part(report: Report, number: int, role: Role) -> bool:
    cast = report.fortress.entities
    movers = [other for other, one in enumerate(cast) if one.moves and other != number]
    harms = report.catches[number, movers].any()
    handled = report.catches[:, number].any() or report.met[:, number, Event.PUSHED].any()
    if role == "enemy":
        return bool(harms or report.met[number, movers, Event.CHASED].any())
    if role == "bystander":
        return cast[number].moves and not harms and not report.met[:, number, Event.FLED].any()
    return not cast[number].moves and handled == (role == "item")


def _targets(entity: Entity, action: str) -> set[str]:
    doing = (node for node in entity.nodes if action in (node.action, ACTIONS[node.action].plays))
    return {node.target for node in doing if node.target}


def _falls_to(entity: Entity) -> list[str]:
    """Those at whose touch it dies or changes."""
    return [
        edge.target
        for edge in entity.edges
        if edge.target and edge.n is None and ACTIONS[entity.nodes[edge.destination].action].final
    ]
