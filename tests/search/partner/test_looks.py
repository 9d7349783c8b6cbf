from dataclasses import replace

import pytest

import fortress
from tests.support.looks import with_look


@pytest.mark.slow
def test_variations_and_suggestions_keep_the_look_and_do_not_depend_on_it():
    plain = fortress.example("guard-dog")
    world = with_look(plain, 3)
    assert world.palette
    assert any(one.sprite and one.sprite.version == 2 for one in world.entities)
    variations = fortress.breed(world, 1)
    suggestions = fortress.suggest_entities(world, 1)
    assert variations
    assert suggestions
    for result in (one.fortress for one in (*variations, *suggestions)):
        assert (result.palette, result.ground_sprites()) == (world.palette, world.ground_sprites())
        sprites = {one.glyph: one.sprite for one in result.entities}
        assert all(sprites.get(one.glyph, one.sprite) == one.sprite for one in world.entities)

    def bare(variation):
        cast = [replace(one, sprite=None) for one in variation.fortress.entities]
        return cast, variation.fortress.instances

    assert list(map(bare, variations)) == list(map(bare, fortress.breed(plain, 1)))
