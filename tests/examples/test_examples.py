"""The bundled examples are well formed, and do what their notes say."""

from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

import pytest

import fortress
from fortress.examples import FOLDER, load_examples, shelves
from fortress.model.checks.diagnosis import diagnose
from fortress.text import read
from fortress.web.guide.pages import FORTRESSES as GUIDE_FORTRESSES
from tests.support.texts import REPLAYS, STARTER, example

EXAMPLES = load_examples()
GAMES = [stem for stem, world in EXAMPLES.items() if world.playable]

SEEDS = range(20)

each_example = pytest.mark.parametrize("stem", EXAMPLES)


def census(frame):
    return Counter(instance.glyph for instance in frame.instances)


def every(glyph, frame):
    return [instance for instance in frame.instances if instance.glyph == glyph]


def distance(instance, others):
    return min(abs(instance.x - other.x) + abs(instance.y - other.y) for other in others)


def action(world, instance):
    entity = next(entity for entity in world.entities if entity.glyph == instance.glyph)
    return str(entity.nodes[instance.node])


def play(world, keys):
    return list(fortress.run(world, ticks=len(keys), inputs=keys))


def test_there_are_at_least_twelve_and_six_are_games():
    assert len(EXAMPLES) >= 12
    assert len(GAMES) >= 6


def test_every_file_is_on_one_shelf():
    assert list(shelves()) == ["Start here", "Games", "Living worlds"]
    listed = [stem for shelf in shelves().values() for stem in shelf]
    assert sorted(listed) == sorted(path.stem for path in FOLDER.rglob("*.txt"))


@each_example
def test_the_file_is_canonical_and_has_no_diagnostics(stem):
    text = example(stem)
    assert text == fortress.dumps(EXAMPLES[stem])
    assert not read(text).diagnostics


@each_example
def test_it_is_described_and_drawn(stem):
    world = EXAMPLES[stem]
    assert world.name
    assert world.notes
    assert [e.glyph for e in world.entities if not (e.name and e.colour and e.sprite)] == []


@each_example
def test_the_same_seed_gives_the_same_run(stem):
    assert list(fortress.run(EXAMPLES[stem], 3, 10)) == list(fortress.run(EXAMPLES[stem], 3, 10))


@pytest.mark.parametrize(
    ("stem", "catcher"), [("castle-thief", "G"), ("until-dawn", "Z"), ("midnight-snack", "G")]
)
def test_a_game_is_lost_when_its_player_is_caught_and_only_then(stem, catcher):
    lost = 0
    for seed in SEEDS:
        for frame in fortress.run(EXAMPLES[stem], seed, 300):
            (player,) = every("@", frame)
            gaps = [distance(player, [one]) for one in every(catcher, frame)]
            assert frame.status == "won" or (0 in gaps) == (frame.status == "lost")
        lost += frame.status == "lost"
    assert lost >= 5


def test_the_last_crumb_wins_in_the_tick_that_it_is_reached():
    *_, before, last = play(EXAMPLES["midnight-snack"], REPLAYS["midnight-snack"])
    (crumb,) = every(",", before)
    assert [distance(crumb, every("@", frame)) for frame in (before, last)] == [1, 0]


def test_the_default_draft_and_the_guides_have_no_diagnostics():
    for world in (STARTER, *GUIDE_FORTRESSES.values()):
        assert diagnose(world) == []


def test_wolves_sheep_and_grass_usually_all_live_to_tick_1000():
    world = EXAMPLES["wolves-sheep-grass"]
    # A goal cannot say "or", so each species is watched in a copy of its own.
    watched = [
        fortress.parse(fortress.dumps(world).replace("\n", f"\nlose: no {entity.glyph}\n", 1))
        for entity in world.entities
    ]
    alive = fortress.evaluate(watched, SEEDS, 1000).ends == "running"
    assert alive.all(axis=0).sum() >= 17


@pytest.mark.parametrize("seed", range(5))
def test_a_sprite_beside_the_wanderer_becomes_a_seed_that_she_picks_up(seed):
    frames = list(fortress.run(EXAMPLES["hidden-seeds"], seed, 80))
    changed = next(frame.tick for frame in frames if every("$", frame))
    before = frames[changed - 1]
    assert distance(every("w", before)[0], every("k", before)) <= 1
    assert census(frames[changed])["k"] < census(before)["k"]

    taken = next(frame.tick for frame in frames if "took" in {e.kind for e in frame.events})
    assert distance(every("w", frames[taken])[0], every("$", frames[taken - 1])) == 0


@pytest.mark.parametrize("seed", range(5))
def test_the_goblin_chases_the_hero_within_five_and_ends_him_on_touch(seed):
    world = EXAMPLES["goblin-camp"]
    frames = list(fortress.run(world, seed, 120))
    alive = [frame for frame in frames if every("h", frame)]
    assert len(alive) < len(frames)
    for frame in alive:
        (goblin,) = every("g", frame)
        near = distance(goblin, every("h", frame)) <= 5
        assert action(world, goblin) == ("chase h" if near else "move")
    assert distance(*every("g", alive[-1]), every("h", alive[-1])) == 0


def test_the_dog_chases_a_rabbit_that_comes_close_and_goes_home():
    world = EXAMPLES["guard-dog"]
    frames = list(fortress.run(world, 0, 200))
    doings = [action(world, *every("d", frame)) for frame in frames]
    assert [doing for doing, _ in groupby(doings)][:6] == ["idle", "chase r", "chase K"] * 2
    for (before, was), (frame, now) in pairwise(zip(frames, doings, strict=True)):
        (dog,) = every("d", frame)
        if was == "idle":
            assert distance(dog, every("K", frame)) == 1
            # Some rabbits take their turn before the dog, and some after.
            rabbits = every("r", before) + every("r", frame)
            assert now == "idle" or distance(dog, rabbits) <= 4
    assert any(event.kind == "fled" for frame in frames for event in frame.events)


def test_the_power_pellet_scares_the_ghosts_and_wears_off():
    frames = play(EXAMPLES["midnight-snack"], "DDDDD" + "." * 30)
    moods = [(census(frame)["G"], census(frame)["g"]) for frame in frames]
    spells = [(mood, len(list(ticks))) for mood, ticks in groupby(moods)]
    assert [mood for mood, _ in spells if 0 in mood] == [(2, 0), (0, 2), (2, 0)]
    assert 18 <= dict(spells)[0, 2] <= 23


def test_lightning_starts_fires_that_spread_and_the_forest_grows_back():
    world = EXAMPLES["forest-fire"]
    # The map opens on a strike: put its fire out, and turn its bolt back into a cloud.
    calm = [replace(p, glyph="c") if p.glyph == "!" else p for p in world.instances]
    unlit = replace(world, instances=tuple(p for p in calm if p.glyph != "^"))
    frames = list(fortress.run(unlit, 0, 1000))
    counts = [census(frame) for frame in frames]
    struck, lit = (next(t for t, count in enumerate(counts) if count[glyph]) for glyph in "!^")
    assert struck < lit
    assert max(count["^"] for count in counts[lit : lit + 50]) >= 20

    burnt = {(fire.x, fire.y) for frame in frames[:500] for fire in every("^", frame)}
    assert sum((tree.x, tree.y) in burnt for tree in every("T", frames[-1])) >= 50
    assert any(count["^"] for count in counts[900:])
