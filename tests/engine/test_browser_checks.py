"""The browser checks links and drafts by itself, and must draw the line where the server does."""

import json
import random
from dataclasses import asdict, replace

import pytest
from pydantic import TypeAdapter

from fortress import Fortress
from fortress.examples import load_examples
from fortress.model.characters import glyph_fault
from fortress.model.errors import require_runnable
from fortress.model.fortress import Entity, Node, blank_map
from tests.support.strategies import random_fortress

FORM = TypeAdapter(Fortress)
ODDITIES = [None, -1, 0, 1, 2, 101, 10**7, 0.5, True, [], {}, "", "a", "b", "#", "idle", "toString"]


def server_accepts(form):
    try:
        require_runnable(FORM.validate_json(json.dumps(form), strict=True))
    except ValueError:
        return False
    return True


def damage(form, rng):
    """Put something odd in one place, at any depth."""
    while True:
        key = rng.choice(list(form) if isinstance(form, dict) else range(len(form)))
        if not isinstance(form[key], dict | list) or not form[key] or rng.random() < 0.1:
            form[key] = rng.choice(ODDITIES)
            return
        form = form[key]


def test_both_give_the_same_verdict_on_damaged_fortresses(ask):
    rng, verdicts = random.Random(1), []
    worlds = [*load_examples().values(), *map(random_fortress, range(30))]
    for world in worlds * 40:
        form = json.loads(json.dumps(asdict(world)))
        damage(form if rng.random() < 0.4 else form["entities"], rng)
        verdicts.append(server_accepts(form))
        assert ask("check", world, {"fortress": form}) == verdicts[-1], form
    assert 0.05 < sum(verdicts) / len(verdicts) < 0.5


@pytest.mark.parametrize(
    "glyph",
    "aü猫🐺م-7#. \u0301\u200d\u00ad\u0600\u0e33\u1100\u11a8\u212b\uff9e\U0001f3fb\U0001f1e6",
)
def test_both_allow_the_same_glyphs(ask, glyph):
    world = Fortress(map=blank_map(), entities=(Entity(glyph, (Node("idle"),)),))
    assert ask("check", world, {}) == (glyph_fault(glyph) is None)


def test_the_browser_refuses_an_entity_file(ask):
    assert not ask("check", replace(random_fortress(1), map=(), instances=()), {})
