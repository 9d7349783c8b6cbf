"""A look changes no run, and both languages draw it alike."""

import random
from dataclasses import replace

from fortress.envs.planes import planes_of
from fortress.model.fortress import FACINGS
from fortress.model.vocabulary import BOARD, PALETTE
from fortress.render.colours import LEGIBLE, Colours, contrast
from fortress.render.poses import frame_at, posed
from tests.support.looks import random_palette, with_look
from tests.support.random_rules import random_fortress_2
from tests.support.strategies import random_fortress

WORLDS = [*map(random_fortress, range(16))]
WORLDS += [random_fortress_2(seed, sides=(5, 6, 8), most_instances=8) for seed in range(16)]


def test_a_look_changes_no_run_and_no_fingerprint(engines, ask):
    assert {world.rules for world in WORLDS} == {"classic", "online"}
    for seed, plain in enumerate(WORLDS):
        dressed = with_look(plain, seed)
        for run in engines.values():
            assert run(dressed, "7", 12, None) == run(plain, "7", 12, None)
        before, after = (ask("edit", world, {"edit": "none"}) for world in (plain, dressed))
        assert before["fingerprint"] == after["fingerprint"]
        assert after["fortress"]["version"] == dressed.version
        assert planes_of(dressed) == planes_of(plain)


def test_both_pose_sprites_and_choose_inks_alike(ask):
    for seed, plain in enumerate(WORLDS):
        world = with_look(replace(plain, realtime=seed * 7 % 61), seed)
        colours = Colours(world.palette)
        sprites = [one.sprite for one in world.entities if one.sprite]
        assert ask("look", world, {}) == {
            "inks": [colours.ink(name) for name in PALETTE],
            "frames": [frame_at(tick, world.realtime) for tick in range(40)],
            "poses": [
                list(posed(sprite, facing, frame))
                for sprite in sprites
                for facing in sorted(FACINGS)
                for frame in (0, 1)
            ],
        }


def test_no_palette_hides_a_glyph_and_none_is_changed_without_need():
    rng = random.Random(1)
    for _ in range(100):
        colours = Colours(random_palette(rng))
        for name, usual in PALETTE.items():
            chosen = colours.of(name)
            untouched = (chosen, colours.floor) == (usual, BOARD.floor)
            if untouched or contrast(chosen, colours.floor) >= LEGIBLE:
                assert colours.ink(name) == chosen
            else:
                assert contrast(colours.ink(name), colours.floor) >= LEGIBLE
