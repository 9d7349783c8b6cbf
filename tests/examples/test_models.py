"""The living worlds that are known models show the known results, and what their notes claim."""

from collections import Counter
from itertools import pairwise
from statistics import correlation, mean

import pytest

import fortress
from tests.support.texts import example

pytestmark = pytest.mark.slow

LIFE, ANT, NEIGHBOURS, EPIDEMIC, WOLVES, MOTHS = MODELS = [
    fortress.example(stem)
    for stem in ("life", "langtons-ant", "neighbours", "epidemic", "boom-and-bust", "moths")
]


def cells(frame, glyph):
    return {(one.x, one.y) for one in frame.instances if one.glyph == glyph}


def census(frame):
    return Counter(one.glyph for one in frame.instances)


def last(world, seed, ticks, level=1, **numbers):
    *_, frame = fortress.run(world, seed, ticks, level=level, numbers=numbers)
    return frame


def generations(level, ticks, **numbers):
    return [cells(one, "O") for one in fortress.run(LIFE, 1, ticks, level=level, numbers=numbers)]


def ends(stem, loss, seeds, ticks, **numbers):
    """How many runs end in each way, where they are lost once that goal is met."""
    watched = fortress.parse(example(stem).replace("\n", f"\nlose: {loss}\n", 1))
    return Counter(fortress.evaluate([watched], range(seeds), ticks, numbers=numbers).ends[0])


@pytest.mark.parametrize("world", MODELS, ids=lambda world: world.name)
def test_no_level_ends_by_itself(world):
    for level in range(1, world.level_count + 1):
        assert fortress.evaluate([world], [0], 1000, level=level).ends == "running"


def test_the_glider_moves_one_cell_diagonally_in_four_ticks():
    first, *between, fourth = generations(2, 4)
    assert len(first) == 5
    assert fourth == {(x + 1, y + 1) for x, y in first}
    assert first not in between


def test_the_gun_has_a_period_of_30_and_the_hook_eats_its_gliders():
    lives = generations(3, 120)
    assert [tick for tick in range(90, 121) if lives[tick] == lives[90]] == [90, 120]
    assert not any(y in range(13, 20) for _, y in lives[0])
    assert any(y in range(13, 20) for _, y in lives[120])


def test_in_the_zoo_the_spaceships_fly_and_the_rest_repeats():
    lives = generations(4, 60)
    assert lives[60] == {(x, y) if y < 21 else ((x + 29) % 40 + 1, y) for x, y in lives[0]}


def test_with_no_fresh_soup_it_is_pure_life():
    for before, after in pairwise(generations(1, 82, fresh_soup=0)[78:]):
        block = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        near = Counter(
            ((x + dx - 1) % 48 + 1, (y + dy - 1) % 30 + 1) for x, y in before for dx, dy in block
        )
        assert after == {cell for cell, n in near.items() if n == 3 or (n == 4 and cell in before)}


def test_the_ant_builds_its_highway_after_about_10000_steps():
    turns, places = [], []
    for frame in fortress.run(ANT, 1, 10_400):
        turns.append([event.kind for event in frame.events])
        places.append((frame.instances[0].x, frame.instances[0].y))
    assert frame.numbers["painted"] == census(frame)["o"]

    def repeats_from(period):
        return 1 + max(t for t in range(len(turns) - period) if turns[t] != turns[t + period])

    assert 9_900 < repeats_from(104) < 10_000
    assert all(repeats_from(period) > 10_200 for period in range(1, 104))
    assert [abs(a - b) for a, b in zip(places[10_000], places[10_104], strict=True)] == [2, 2]


def percent_alike(frame):
    homes = {(one.x % 32, one.y % 20): one.glyph for one in frame.instances if one.glyph != "H"}
    steps = (1, 0), (0, 1), (1, 1), (1, -1)
    pairs = [
        (glyph, homes.get(((x + dx) % 32, (y + dy) % 20)))
        for (x, y), glyph in homes.items()
        for dx, dy in steps
    ]
    return 100 * mean(glyph == other for glyph, other in pairs if other)


def test_segregation_rises_with_intolerance_until_no_one_can_settle():
    towns = [last(NEIGHBOURS, 1, 50, intolerance=wish) for wish in (0, 20, 35, 60, 90)]
    mixed, mild, usual, sharp, unsettled = map(percent_alike, towns)
    assert 46 < mixed < mild < 75 < usual < 87 < sharp
    assert unsettled < 60
    assert [town.numbers["unhappy"] > 400 for town in towns] == [False] * 4 + [True]
    for town in towns:
        assert town.numbers["percent_alike"] == pytest.approx(percent_alike(town), abs=5)


def test_the_illness_comes_in_waves():
    frames = list(fortress.run(EPIDEMIC, 1, 500))
    ill = [census(frame)["I"] for frame in frames]
    is_high = [count > 50 for count in ill if not 20 < count <= 50]
    assert sum(now and not before for before, now in pairwise(is_high)) >= 3
    assert frames[-1].numbers["most_ill_at_once"] == max(ill[:-1])


def test_vaccinating_most_spares_most_of_the_others():
    def share_of_others_who_fell_ill(seed, percent):
        frames = list(fortress.run(EPIDEMIC, seed, 100, numbers={"percent_vaccinated": percent}))
        fell_ill = {one.id for frame in frames for one in frame.instances if one.glyph == "I"}
        return len(fell_ill) / (303 - census(frames[-1])["V"])

    assert mean(share_of_others_who_fell_ill(seed, 0) for seed in range(3)) > 0.9
    assert mean(share_of_others_who_fell_ill(seed, 70) for seed in range(3)) < 0.4


def test_courtyards_lower_the_first_wave():
    square, courtyards = (
        mean(last(EPIDEMIC, seed, 70, level).numbers["most_ill_at_once"] for seed in range(3))
        for level in (1, 2)
    )
    assert courtyards < 0.7 * square


def test_the_wolves_follow_the_sheep():
    counts = [census(frame) for frame in fortress.run(WOLVES, 1, 1000)][100:]
    sheep, wolves = ([count[glyph] for count in counts] for glyph in "sW")
    assert correlation(sheep[:-30], wolves[30:]) > 0.5
    assert correlation(wolves[:-30], sheep[30:]) < -0.5


def test_wolves_and_sheep_last_only_while_the_grass_grows_neither_slowly_nor_fast():
    assert ends("boom-and-bust", "count s * count W = 0", 10, 3000)["running"] >= 9
    assert ends("boom-and-bust", "no W", 10, 600, regrowth=60)["lost"] >= 8
    assert ends("boom-and-bust", "no W and no s", 10, 600, regrowth=5)["lost"] >= 8


def percent_dark(frame):
    count = census(frame)
    return 100 * count["M"] / (count["M"] + count["m"])


@pytest.mark.parametrize("seed", range(2))
def test_the_moths_follow_the_bark_both_ways(seed):
    frames = list(fortress.run(MOTHS, seed, 500, settings=[(250, "soot", 0)]))
    start, sooty, clean = (percent_dark(frames[tick]) for tick in (0, 250, 500))
    assert max(start, clean) < 15 < 70 < sooty
    assert frames[250].numbers["percent_dark"] == pytest.approx(sooty, abs=5)


def test_the_factory_drives_the_moths_and_only_through_the_birds():
    seen, blind = (
        [percent_dark(one) for one in fortress.run(MOTHS, 1, 900, level=2, numbers={"eyesight": n})]
        for n in (70, 0)
    )
    assert seen[600] < 30 < 70 < min(seen[300], seen[900])
    assert not blind[600] < 30 < 70 < min(blind[300], blind[900])
