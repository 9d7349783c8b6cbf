"""Turns a game of collecting into a race: each prize that the rival gets costs the player a flag.

A machine cannot count, so the flags on the map keep the score.
"""

from collections.abc import Callable
from dataclasses import replace

from fortress.model.edits.machines import roomy_cells, with_entity, with_machine
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Placement
from fortress.model.looks import Sprite
from fortress.model.phrases import GoalTerm
from fortress.model.prose.sentences import counted
from fortress.model.rules import Edge, Node
from fortress.model.vocabulary import Effect
from fortress.search.partner.breeding.mutations import on_touch, with_node
from fortress.search.partner.breeding.recruiting import free_glyph
from fortress.search.partner.judging.goals import fatal_meetings, with_mortal_player

_ROWS = (
    ".211....",
    ".21111..",
    ".211111.",
    ".21111..",
    ".211....",
    ".2......",
    ".2......",
    "222.....",
)
_FLAG = Entity("F", (Node("idle"),), name="Flag", colour="red")


def flag_in(world: Fortress) -> str | None:
    """Its glyph, if the game is a race already."""
    kept = [term.target for term in world.win if term.kind == "any"]
    return next(
        (one.glyph for one in world.entities if one.name == _FLAG.name and one.glyph in kept), None
    )


def as_race(world: Fortress, teacher: str, far: int) -> tuple[Fortress, str]:
    """The rival is the last of the cast, and stays so. Also says the rules, if there is a race."""
    rival = world.entities[-1].glyph
    flag = flag_in(world) or free_glyph(world, _FLAG)
    wanted = [term.target for term in world.win if term.kind == "no" and term.target]
    race = world
    prizes = []
    for prize in dict.fromkeys(glyph for glyph in wanted if glyph != teacher):
        if scored := _scoring(race, prize, rival, flag):
            race = scored
            prizes.append(prize)
    if not prizes:
        return world, ""
    if not flag_in(world):
        # The player needs more than half.
        count = (sum(one.glyph in prizes for one in world.instances) + 1) // 2
        race = _with_flags(race, teacher, flag, max(count, 1), far)
    flags = counted(sum(one.glyph == flag for one in race.instances), "Flag")
    names = " or ".join(world.entity(prize).label for prize in prizes)
    end = "you lose" if race.lose == (GoalTerm("no", flag),) else "you cannot win"
    costs = [f"You start with {flags}, and each {names} that the rival gets costs you one."]
    if teacher in race.entity(flag).mentions:
        costs.append("Being caught costs you all of them.")
    return race, " ".join([*costs, f"With none left, {end}."])


def _scoring(world: Fortress, prize: str, rival: str, flag: str) -> Fortress | None:
    """A flag is taken just before the prize goes, whether that vanishes or the rival takes it."""
    entity = world.entity(prize)
    taker = world.entity(rival)

    def takes(edge: Edge) -> bool:
        return prize in taker.nodes[edge.destination].targets(Effect.REMOVES)

    def vanishes(edge: Edge) -> bool:
        caused = rival in (*edge.glyphs, *entity.nodes[edge.source].glyphs)
        return caused and entity.nodes[edge.destination].final

    scoring = _taking_first(taker, takes, flag) or _taking_first(entity, vanishes, flag)
    return with_entity(world, scoring) if scoring else None


def _taking_first(entity: Entity, scores: Callable[[Edge], bool], flag: str) -> Entity | None:
    """None unless those edges lead to one node, since only one node can take a flag."""
    goals = {edge.destination for edge in entity.edges if scores(edge)}
    if len(goals) != 1:
        return None
    nodes, take = with_node(entity, Node("take", flag))
    way_on = Edge(take, goals.pop(), "none")
    if any(e.source == take and e.destination != way_on.destination for e in entity.edges):
        return None
    edges = [replace(edge, destination=take) if scores(edge) else edge for edge in entity.edges]
    return with_machine(entity, nodes, [*edges, way_on])


def _with_flags(world: Fortress, teacher: str, glyph: str, count: int, far: int) -> Fortress:
    """There is but one lose goal. So where a catch lost the game, it makes the flags vanish."""
    sprite = world.entity(teacher).sprite and Sprite(("red", "white"), _ROWS)
    flag = replace(_FLAG, glyph=glyph, sprite=sprite)
    catchers = [one for one, victim in fatal_meetings(world) if victim == teacher]
    by_catch = len(world.lose) == 1 and (catchers or str(world.lose[0]) == f"no {teacher}")
    lose = world.lose
    if by_catch:
        for catcher in catchers:
            world = with_entity(world, _taking_on_touch(world.entity(catcher), teacher))
        world = with_mortal_player(world, teacher)
        ways = Edge(0, 0, "within", teacher, far), Edge(0, 1, "none")
        flag = replace(flag, nodes=(Node("idle"), Node("die")), edges=ways, alert=True)
    if by_catch or not lose:
        lose = (GoalTerm("no", glyph),)
    *cast, rival = world.entities
    *placed, start = world.instances
    # Where they hide nothing, if there is such a cell.
    x, y = min(
        roomy_cells(world),
        key=lambda cell: abs(cell[0] - start.x) + abs(cell[1] - start.y),
        default=(start.x, start.y),
    )
    return replace(
        world,
        win=(*world.win, GoalTerm("any", glyph)),
        lose=lose,
        entities=(*cast, flag, rival),
        instances=(*placed, *[Placement(glyph, x, y)] * count, start),
    )


def _taking_on_touch(entity: Entity, victim: str) -> Entity:
    """It becomes alert, so that it sees the board on which the goal was checked."""
    return replace(on_touch(entity, [victim], Node("take", victim)), alert=True)
