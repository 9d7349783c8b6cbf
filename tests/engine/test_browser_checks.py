"""The browser checks and words a fortress by itself, and must do both as the server does."""

import random
from dataclasses import replace

import pytest

import fortress
from fortress import Entity, Fortress, Node, blank_map
from fortress.examples import load_examples
from fortress.model.characters import glyph_fault
from fortress.model.checks.validation import require_runnable
from fortress.model.prose.sentences import MachineWording, describe_goal, describe_number
from fortress.model.prose.wording import Wording
from fortress.render.stacks import topmost
from tests.support.looks import with_look
from tests.support.random_rules import random_fortress_2
from tests.support.strategies import random_fortress

ODDITIES = [None, -1, 0, 1, 2, 101, 10**7, 0.5, True, [], {}, "", "a", "b", "#", "idle", "toString"]
ODDITIES += ["up", "to a", "to", "heat", "energy", "rest", "classic", {"kind": "age"}, 10**9]
LOOK_ODDITIES = [None, 1, [], "", "red", "floor", "toString", "turns", "stays", "1.1.1.1.", "4" * 8]
LOOK_ODDITIES += ["#00FF7f", "#0f7", "#00ff7f\n", '#000000"/>', "url(x)", "#00ff7f00"]
NAMES = ["", "Owl", "frog", "{n}", "猫", "$& {target}"]
WORLDS = [*list(load_examples().values())[::2], *map(random_fortress, range(60))]
WORLDS += [random_fortress_2(seed, sides=(5, 6, 8), most_instances=8) for seed in range(60)]


def restored_by_the_server(form):
    try:
        world = fortress.from_json(form)
        require_runnable(world)
    except fortress.FormatError as error:
        return "newer" if error.diagnostics[0].code == "newer-version" else "damaged"
    return world


def settled(form):
    world = fortress.from_json(form)
    assert form["version"] == world.version
    return world


def restored_by_the_browser(ask, form):
    answer = ask("restore", Fortress(), {"fortress": form})
    return answer if isinstance(answer, str) else settled(answer)


def damage(form, rng, oddities=ODDITIES):
    """Put something odd in one place, at any depth, or leave a field out."""
    while True:
        key = rng.choice(list(form) if isinstance(form, dict) else range(len(form)))
        if not isinstance(form[key], dict | list) or not form[key] or rng.random() < 0.1:
            break
        form = form[key]
    if rng.random() < 0.25:
        del form[key]
    else:
        form[key] = rng.choice(oddities)


@pytest.mark.slow
def test_both_restore_a_damaged_fortress_alike(ask):
    rng, verdicts = random.Random(1), []
    for world in WORLDS * 15:
        form = fortress.to_json(world)
        damage(form if rng.random() < 0.4 else form["entities"], rng)
        restored = restored_by_the_server(form)
        assert restored_by_the_browser(ask, form) == restored, form
        verdicts.append(restored if isinstance(restored, str) else "sound")
    assert 0.1 < verdicts.count("sound") / len(verdicts) < 0.6
    assert "newer" in verdicts


def test_both_restore_a_damaged_look_alike(ask):
    rng, verdicts = random.Random(1), []
    for seed, plain in enumerate(WORLDS[-80:] * 5):
        form = fortress.to_json(with_look(plain, seed))
        parts = [form.get(name) for name in ("palette", "wall_sprite", "floor_sprite")]
        parts += [entity["sprite"] for entity in form["entities"]]
        if present := [part for part in parts if part]:
            damage(rng.choice(present), rng, LOOK_ODDITIES)
        restored = restored_by_the_server(form)
        assert restored_by_the_browser(ask, form) == restored, form
        verdicts.append(restored != "damaged")
    assert 0.05 < sum(verdicts) / len(verdicts) < 0.6


@pytest.mark.parametrize(
    "glyph",
    "aü猫🐺م-7#. \u0301\u200d\u00ad\u0600\u0e33\u1100\u11a8\u212b\uff9e\U0001f3fb\U0001f1e6",
)
def test_both_allow_the_same_glyphs(ask, glyph):
    world = Fortress(map=blank_map(), entities=(Entity(glyph, (Node("idle"),)),))
    assert (ask("restore", world, {}) != "damaged") == (glyph_fault(glyph) is None)


def test_both_restore_any_tags_alike(ask):
    rng, form = random.Random(1), fortress.to_json(random_fortress(1))
    pieces = [*"aBÉΣ猫 ,;#/\t\x07\u0301\u3000\uff0c\uff03", "x" * 29, "a,b,c,d,e,f,g"]
    for _ in range(150):
        form["tags"] = ["".join(rng.choices(pieces, k=3)) for _ in range(rng.randrange(4))]
        assert restored_by_the_browser(ask, form) == restored_by_the_server(form), form["tags"]


def test_the_browser_refuses_an_entity_file(ask):
    assert ask("restore", replace(random_fortress(1), map=(), instances=()), {}) == "damaged"


def test_both_word_a_fortress_alike(ask):
    rng = random.Random(1)
    for plain in WORLDS:
        cast = [replace(one, name=rng.choice(NAMES)) for one in plain.entities]
        cast[0] = replace(cast[0], nodes=(*cast[0].nodes, Node("idle"), Node("idle")))
        world = replace(plain, entities=cast)
        labels, machines = world.labels(), []
        for entity in world.entities:
            words = MachineWording(entity, labels)
            machines.append(
                {
                    "nodes": [words.doing(number) for number in range(len(entity.nodes))],
                    "conditions": [words.phrases.condition(edge.parts) for edge in entity.edges],
                    "outcomes": [words.outcome(edge) for edge in entity.edges],
                    "whenever": [
                        [words.phrases.condition(rule.parts), words.consequence(rule)]
                        for rule in entity.whenever
                    ],
                    "numbers": [describe_number(one, words.phrases) for one in entity.numbers],
                    "exits": entity.exits(),
                    "listening": entity.listening(),
                }
            )
        goals = [describe_goal((term,), labels) for term in (*world.win, *world.lose)]
        numbers = [describe_number(number, Wording(labels)) for number in world.numbers]
        described = {"machines": machines, "numbers": numbers, "goals": goals}
        assert ask("describe", world, {}) == described


def test_both_show_the_same_instance_on_top(ask):
    for world in WORLDS:
        tops = topmost(world, world.instances)
        assert ask("stack", world, {}) == [tops[one.x, one.y].glyph for one in world.instances]
