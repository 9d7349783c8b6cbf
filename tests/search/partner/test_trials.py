from dataclasses import replace

import pytest

import fortress
from benchmarks.judging import watched
from fortress.model.entity import Entity
from fortress.model.fortress import Placement, blank_map
from fortress.model.rules import Edge, Node
from fortress.search.partner.judging.notes import write_notes
from fortress.search.partner.judging.observations import tell_of_entity
from fortress.search.partner.judging.roles import roles_in
from tests.support.strategies import random_fortress
from tests.support.texts import STARTER, example


def interactions_by_hand(world, seed):
    run, seen = (
        fortress.Simulation(replace(world, win=(), lose=(), inactive_limit=200), seed),
        set(),
    )
    for _ in range(200):
        before = {one.id: one for one in run.frame.instances}
        for event in run.step().events if run.frame.status == "running" else ():
            actor = before[event.actor]
            if event.target is not None:
                other = world.entity(actor.glyph).nodes[actor.node].target
                seen.add((actor.glyph, other, event.kind))
    for glyph, number in run.visited.edges:
        edge = world.entity(glyph).edges[number]
        seen.add((glyph, edge.target, edge.condition))
    return sum(other not in (None, one) for one, other, _ in seen)


def test_interactions_are_those_that_the_frames_show():
    worlds = [world for world in map(random_fortress, range(80)) if world.instances]
    counts = [interactions_by_hand(world, 5) for world in worlds]
    assert [watched(world, [5]).interactions for world in worlds] == counts
    assert max(counts) > 5


def test_the_runs_are_told_in_words():
    report = watched(STARTER)
    assert (
        tell_of_entity(report, 1)
        == "Flees from the Heron; the Heron catches it; the Reed creates it."
    )
    assert write_notes(report) == (
        "Seen in trial runs: the Heron catches the Frog; the Reed creates the Frog;"
        " the Frog flees from the Heron."
    )


def test_roles_are_read_from_the_machines():
    world = fortress.parse(example("guard-dog"))
    roles = {world.labels()[glyph]: role for glyph, role in roles_in(world.entities).items()}
    assert [roles[name] for name in ("Dog", "Rabbit", "Carrot", "Kennel")] == [
        "enemy",
        "bystander",
        "item",
        "decoration",
    ]


@pytest.mark.parametrize(("edges", "refused"), [(65, False), (66, True)])
def test_a_fortress_whose_one_tick_could_take_long_is_refused(edges, refused):
    ways = tuple(Edge(0, 0, "within", "a", n) for n in range(edges))
    world = fortress.Fortress(
        entities=(Entity("a", (Node("move"),), ways),),
        map=blank_map(64, 64),
        instances=(Placement("a", 1, 1),),
    )
    if refused:
        with pytest.raises(ValueError, match=r"66 edges and rules, and .* the limit is 65"):
            fortress.spar(world, "a", 1)
    else:
        assert not fortress.spar(world, "a", 1).improved
