import random
from dataclasses import replace

import pytest

import fortress
from fortress.examples import load_examples
from fortress.model.edits.machines import with_entity
from fortress.model.fingerprints import level_fingerprints
from fortress.model.prose.updates import describe_update
from tests.support.mutations import crossed
from tests.support.random_rules import random_fortress_2
from tests.support.texts import LEVEL_REPLAYS, ONE_CRATE

GAME = ONE_CRATE.replace(
    "@ - Keeper\n-- NODES --\n0: play_push *",
    '-- FORTRESS NUMBERS --\nsteps: 0\n\n@ - Keeper\n-- NODES --\n0: play_push *, say "Hi {steps}"',
)
UNSEEN = "w - Wolf\n-- NODES --\n0: move\n-- EDGES --\n\n@ - Keeper"


def of_text(text):
    return level_fingerprints(fortress.parse(text))


def trace(world, level, keys):
    frames = fortress.run(world, world.seed, ticks=300, inputs=keys, level=level)
    return [(one.status, one.needs_key, [(it.x, it.y) for it in one.instances]) for one in frames]


def updated(world, donor, rng):
    levels = list(world.levels)
    levels.insert(rng.randint(0, len(levels)), rng.choice(levels))
    return rng.choice(
        [
            lambda: crossed(world, donor, rng),
            lambda: with_entity(world, replace(rng.choice(world.entities), name="Other")),
            lambda: replace(world, entities=world.entities[::-1]),
            lambda: world.with_levels(levels),
        ]
    )()


def kept_levels(before, after):
    old = {one: level for level, one in enumerate(level_fingerprints(before), start=1)}
    new = enumerate(level_fingerprints(after), start=1)
    return [(old[one], level) for level, one in new if one in old]


def test_a_fingerprint_is_the_one_that_scores_were_stored_under():
    assert of_text(GAME) == ["24054bc92b4d85051983328f"]


@pytest.mark.parametrize(
    ("old", "new", "is_kept"),
    [
        ("Crate", "Box", True),
        ("*", "b", True),
        ("steps", "paces", True),
        ("steps: 0", "steps: 0 shown // so far", True),
        ("Hi", "Hello", True),
        ("seed: 7", "seed: 7\nnotes: Push\nhints: no\ntags: puzzle\nview: 4x3", True),
        ("@ - Keeper", UNSEEN, True),
        ("seed: 7", "seed: 8", False),
        ("seed: 7", "seed: 7\ninactive_limit: 3", False),
        ("steps: 0", "steps: 1", False),
        ("solid: *", "", False),
        ("all * on X", "all @ on X", False),
        ("0: idle", "0: move", False),
        ("#..#...#", "#......#", False),
    ],
)
def test_it_changes_with_what_bears_on_a_run(old, new, is_kept):
    assert old in GAME
    assert (of_text(GAME.replace(old, new)) == of_text(GAME)) == is_kept


@pytest.mark.parametrize(("start", "kept"), [("0", [(2, 1), (1, 2)]), ("level", [])])
def test_a_level_may_move_unless_its_rules_read_its_number(start, kept):
    world = fortress.parse(GAME.replace('"Hi {steps}"', f'"Hi", set steps to {start}'))
    first = world.level(1)
    second = replace(first, map=(*first.map[:2], "#......#", first.map[3]))
    assert (
        kept_levels(world.with_levels([first, second]), world.with_levels([second, first])) == kept
    )


@pytest.mark.parametrize("seeds", [range(5), pytest.param(range(5, 25), marks=pytest.mark.slow)])
def test_levels_with_one_fingerprint_run_alike(seeds):
    compared = 0
    for seed in seeds:
        rng = random.Random(seed)
        before, donor = (
            replace(random_fortress_2(one, "abcd", (5, 6), 3), seed="1")
            for one in (seed, -seed - 1)
        )
        keys = "".join(rng.choices("UDLR.X", k=8))
        for after in (updated(before, donor, rng) for _ in range(6)):
            assert bool(describe_update(before, after)) == (before != after)
            for old, new in kept_levels(before, after):
                compared += 1
                assert trace(before, old, keys) == trace(after, new, keys), seed
    assert compared > len(seeds)


@pytest.mark.slow
def test_every_kept_score_still_wins():
    rng, games, kept = random.Random(1), load_examples(), 0
    for stem, wins in LEVEL_REPLAYS.items():
        before = games[stem]
        for after in (updated(before, rng.choice(list(games.values())), rng) for _ in range(4)):
            for old, new in kept_levels(before, after)[-2:]:
                kept += 1
                win = wins[old - 1]
                *_, last = fortress.run(after, after.seed, 10_000, inputs=win, level=new)
                assert last.status == "won", (stem, old, new)
    assert kept > len(LEVEL_REPLAYS)
