"""Turns a game of collecting into a race: each prize that the rival gets costs the player a flag.

The flags on the map keep the score, since under classic rules a machine cannot count.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fortress.model.edits.machines import reactions, roomy_cells, with_entity, with_machine
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Placement, Scatter
from fortress.model.looks import Sprite
from fortress.model.phrases import Action, Condition, Expression, GoalTerm, Value
from fortress.model.prose.sentences import counted
from fortress.model.rules import Conditional, Edge, Node, Reaction, Rule
from fortress.model.vocabulary import Effect
from fortress.search.partner.breeding.mutations import on_touch, with_node
from fortress.search.partner.breeding.recruiting import free_glyph
from fortress.search.partner.judging.goals import fatal_meetings, with_mortal_player
from fortress.search.partner.teaching.counterparts import LOSE

Scores = Callable[[Conditional, Sequence[Action]], bool]  # of a rule, and what it leads to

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
        race = _with_flags(race, teacher, flag, prizes)
        race = _lost_with_no_flag(race, teacher, flag, far)
    if race.rules == "online" and race.lose != (GoalTerm("no", flag),):
        race = with_entity(race, _claiming_the_win(race.entities[-1], flag))
    return race, _rules_of(race, teacher, flag, prizes)


def _rules_of(race: Fortress, teacher: str, flag: str, prizes: list[str]) -> str:
    names = " or ".join(race.entity(prize).label for prize in prizes)
    flags = counted(sum(one.glyph == flag for one in race.instances), "Flag")
    if any(line.glyph == flag for line in race.scatter):
        flags = "a Flag and one more for every two prizes"
    can_lose = race.rules == "online" or race.lose == (GoalTerm("no", flag),)
    costs = [f"You start with {flags}, and each {names} that the rival gets costs you one."]
    if teacher in race.entity(flag).mentions:
        costs.append("Being caught costs you all of them.")
    return " ".join([*costs, f"With none left, {'you lose' if can_lose else 'you cannot win'}."])


def _scoring(world: Fortress, prize: str, rival: str, flag: str) -> Fortress | None:
    """A flag is taken just before the prize goes, whether that vanishes or the rival takes it."""
    entity = world.entity(prize)
    taker = world.entity(rival)

    def takes(rule: Conditional, actions: Sequence[Action]) -> bool:
        # With no prize at hand, the take might come to nothing.
        finds = any(prize in part.glyphs and not part.negated for part in rule.parts)
        return finds and any(one.has(Effect.REMOVES) and one.target == prize for one in actions)

    def vanishes(rule: Conditional, actions: Sequence[Action]) -> bool:
        doing = entity.nodes[rule.source].glyphs if isinstance(rule, Edge) else []
        # A rule for the player may ask whether the rival is nearer.
        asked = [glyph for part in rule.parts for glyph in part.own_glyphs]
        return rival in (*asked, *doing) and any(one.has(Effect.FINAL) for one in actions)

    taking = _taking_at_once if world.rules == "online" else _taking_first
    scoring = taking(taker, takes, flag) or taking(entity, vanishes, flag)
    return with_entity(world, scoring) if scoring else None


def _taking_at_once(entity: Entity, scores: Scores, flag: str) -> Entity | None:
    scoring = {rule for rule, actions in reactions(entity) if scores(rule, actions)}

    def scored(rule: Reaction) -> Reaction:
        return replace(rule, then=(Action("take", flag), *rule.then)) if rule in scoring else rule

    edges, whenever = tuple(map(scored, entity.edges)), tuple(map(scored, entity.whenever))
    return replace(entity, edges=edges, whenever=whenever) if scoring else None


def _claiming_the_win(rival: Entity, flag: str) -> Entity:
    """It looks as soon as it has scored, before any later rule can be the end of it."""
    rules = list(rival.whenever)
    place = max((n + 1 for n, rule in enumerate(rules) if flag in rule.glyphs), default=0)
    none_left = Condition("=", left=Expression("count", target=flag), right=0)
    rules.insert(place, Rule((none_left,), (LOSE,)))
    return replace(rival, whenever=tuple(rules))


def _taking_first(entity: Entity, scores: Scores, flag: str) -> Entity | None:
    """In version 1. None unless those edges lead to one node, since only one can take a flag."""
    scoring = {rule for rule, actions in reactions(entity) if scores(rule, actions)}
    goals = {edge.destination for edge in entity.edges if edge in scoring}
    if len(goals) != 1:
        return None
    nodes, take = with_node(entity, Node("take", flag))
    way_on = Edge(take, goals.pop(), "none")
    if any(e.source == take and e.destination != way_on.destination for e in entity.edges):
        return None
    edges = [replace(edge, destination=take) if edge in scoring else edge for edge in entity.edges]
    return with_machine(entity, nodes, [*edges, way_on])


def _with_flags(world: Fortress, teacher: str, glyph: str, prizes: list[str]) -> Fortress:
    sprite = world.entity(teacher).sprite and Sprite(("red", "white"), _ROWS)
    *cast, rival = world.entities
    flag = replace(_FLAG, glyph=glyph, sprite=sprite)
    race = replace(world, win=(*world.win, GoalTerm("any", glyph)), entities=(*cast, flag, rival))
    if world.more_levels or any(line.glyph in (teacher, *prizes) for line in world.scatter):
        # Only the run can count them.
        total: Value = Expression("count", target=prizes[0])
        for prize in prizes[1:]:
            total = Expression("+", left=total, right=Expression("count", target=prize))
        enough = Expression("+", left=Expression("/", left=total, right=2), right=1)
        return replace(race, scatter=(*world.scatter, Scatter(glyph, enough)))
    # The player needs more than half.
    count = max((sum(one.glyph in prizes for one in world.instances) + 1) // 2, 1)
    *placed, start = world.instances
    # Where they hide nothing, if there is such a cell.
    x, y = min(
        roomy_cells(world),
        key=lambda cell: abs(cell[0] - start.x) + abs(cell[1] - start.y),
        default=(start.x, start.y),
    )
    return replace(race, instances=(*placed, *[Placement(glyph, x, y)] * count, start))


def _lost_with_no_flag(race: Fortress, teacher: str, flag: str, far: int) -> Fortress:
    """Version 1 has but one way to lose. So where a catch lost, it makes the flags vanish."""
    catchers = [one for one, victim in fatal_meetings(race) if victim == teacher]
    by_catch = len(race.lose) == 1 and (catchers or str(race.lose[0]) == f"no {teacher}")
    if race.lose and not (by_catch and race.rules == "classic"):
        return race
    if race.lose:
        for catcher in catchers:
            race = with_entity(race, _taking_on_touch(race.entity(catcher), teacher))
        race = with_mortal_player(race, teacher)
        ways = Edge(0, 0, "within", teacher, far), Edge(0, 1, "none")
        mortal = with_machine(race.entity(flag), (Node("idle"), Node("die")), ways)
        race = with_entity(race, replace(mortal, alert=True))
    return replace(race, lose=(GoalTerm("no", flag),))


def _taking_on_touch(entity: Entity, victim: str) -> Entity:
    """It becomes alert, so that it sees the board on which the goal was checked."""
    return replace(on_touch(entity, [victim], Node("take", victim)), alert=True)
