import inspect
import json

import pytest

import fortress
from fortress import Edge, Entity, Fortress, GoalTerm, Node, Placement
from fortress.examples import load_examples
from tests.support.strategies import random_fortress

CALLS = [
    *(getattr(fortress, name) for name in fortress.__all__ if name.islower()),
    *(getattr(fortress.Simulation, name) for name in ("step", "copy", "snapshot", "restore")),
]


@pytest.mark.parametrize("call", CALLS)
def test_a_public_call_describes_its_arguments_and_its_result(call):
    parameters = set(inspect.signature(call).parameters) - {"self"}
    assert {name for name in parameters if f"        {name}: " not in call.__doc__} == set()
    assert "Returns:" in call.__doc__


def test_a_world_built_of_lists_equals_its_text_and_runs():
    coin = Entity("o", [Node("idle"), Node("die")], [Edge(0, 1, "touch", "@")], alert=True)
    world = Fortress(
        entities=[Entity("@", [Node("play_move")]), coin],
        map=list(fortress.blank_map(5, 3)),
        instances=[Placement("@", 1, 1), Placement("o", 3, 1)],
        win=[GoalTerm("no", "o")],
    )
    assert fortress.parse(fortress.dumps(world)) == world
    assert fortress.solve(world).keys.startswith("RR")


def test_the_json_form_comes_back_as_a_dictionary_or_as_text():
    for world in [*list(load_examples().values())[::2], *map(random_fortress, range(20))]:
        form = fortress.to_json(world)
        assert fortress.from_json(form) == fortress.from_json(json.dumps(form)) == world


def test_fields_that_are_left_out_take_their_defaults():
    form = {"entities": [{"glyph": "a", "nodes": [{"action": "idle"}]}]}
    assert fortress.from_json(form) == Fortress(entities=[Entity("a", [Node("idle")])])


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"version": 99, "weather": "rain"}, "made by a newer release"),
        ({"version": 99}, "made by a newer release"),
        ({"weather": "rain"}, "weather: error"),
        ({"entities": [{"glyph": "a", "nodes": [{"action": "mvoe"}]}]}, 'did you mean "move"'),
        ("{", "Invalid JSON"),
    ],
)
def test_a_bad_form_is_refused_with_its_cause(form, message):
    with pytest.raises(fortress.FormatError, match=message):
        fortress.from_json(form)


def test_an_example_is_found_by_its_title_or_its_file():
    for stem, world in load_examples().items():
        assert fortress.example(stem) == fortress.example(world.name) == world
    with pytest.raises(ValueError, match="guard-dog"):
        fortress.example("dog")
