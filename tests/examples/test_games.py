"""Every level of every bundled game can be won, and the games do what their notes say."""

from itertools import groupby, pairwise

import pytest

import fortress
from fortress.examples import load_examples
from fortress.web.solutions.service import MOST_STATES as HINT_STATES
from tests.support.texts import LEVEL_REPLAYS, example

GAMES = {stem: world for stem, world in load_examples().items() if world.playable}
LEVELS = [(stem, n) for stem, world in GAMES.items() for n in range(1, world.level_count + 1)]
LEVEL_TITLE = "-- FORTRESS LEVEL --"
REACTION_MS = 200

each_level = pytest.mark.parametrize(("stem", "level"), LEVELS)


def play(world, keys, level=1):
    return list(fortress.run(world, ticks=2000, inputs=keys, level=level))


def replay(stem, level):
    return play(GAMES[stem], LEVEL_REPLAYS[stem][level - 1], level)


def arena(stem, *rows):
    """A game's rules on another map, which gets its border here."""
    rules = example(stem).partition(LEVEL_TITLE)[0]
    border = "#" * (len(rows[0]) + 2)
    lines = [LEVEL_TITLE, border, *(f"#{row}#" for row in rows), border]
    return fortress.parse(rules + "\n".join(lines))


def floor_plan(stem, level):
    """A level's rows, without the border."""
    lines = example(stem).split(LEVEL_TITLE)[level].split("\n\n")[0].splitlines()
    return [line[1:-1] for line in lines if line.startswith("#")][1:-1]


def cells(glyph, frame):
    return [(one.x, one.y) for one in frame.instances if one.glyph == glyph]


def speech(frames):
    return [event.text for frame in frames for event in frame.events if event.kind == "said"]


def test_every_level_has_a_replay():
    counts = {stem: len(levels) for stem, levels in LEVEL_REPLAYS.items()}
    assert counts == {stem: world.level_count for stem, world in GAMES.items()}


@each_level
def test_the_replay_wins_and_needs_its_last_key(stem, level):
    keys = LEVEL_REPLAYS[stem][level - 1]
    assert replay(stem, level)[-1].status == "won"
    assert play(GAMES[stem], keys[:-1], level)[-1].status == "running"


@each_level
def test_skipping_neither_wins_nor_times_out(stem, level):
    assert play(GAMES[stem], "." * 500, level)[-1].status in ("running", "lost")


@each_level
def test_the_board_suits_a_laptop_and_a_phone(stem, level):
    rows = GAMES[stem].level(level).map
    view = GAMES[stem].view
    width, height = (view.width, view.height) if view else (len(rows[0]), len(rows))
    assert 1.3 <= width / height <= 2
    assert width <= 20


@pytest.mark.parametrize(("stem", "level"), [one for one in LEVELS if GAMES[one[0]].realtime])
def test_a_real_time_replay_presses_keys_at_a_persons_pace(stem, level):
    pressed = [tick for tick, key in enumerate(LEVEL_REPLAYS[stem][level - 1]) if key != "."]
    shortest = min(later - earlier for earlier, later in pairwise(pressed))
    assert shortest * 1000 >= REACTION_MS * GAMES[stem].realtime


@pytest.mark.slow
@pytest.mark.parametrize("stem", ["cargo-bay", "slippery-supper"])
def test_each_puzzle_takes_more_keys_and_more_search_than_the_last(stem):
    solutions = [fortress.solve(GAMES[stem], level=level) for level in range(1, 11)]
    assert all(solution.shortest for solution in solutions)
    for easier, harder in pairwise(solutions):
        assert len(easier.keys) < len(harder.keys)
        assert easier.states < harder.states


@pytest.mark.parametrize(
    ("stem", "rows", "keys", "words"),
    [
        ("snake", ["@.."], "...", "Bonk!"),
        ("snake", ["@aa..", "#####"], "L" * 5, "Bonk!"),
        ("snake", ["@...h#"], "....", "Ouch!"),
        ("slippery-supper", ["@.~f"], "R", "Splash! Far too cold."),
        ("slippery-supper", ["@x.#f"], "RL", "Splash! Far too cold."),
        ("mole-mine", ["O*", "%#", "@#"], "UD......", "Squash!"),
        ("mole-mine", ["@..B#*"], "." * 9, "Nipped!"),
        ("bubble-crab", ["J..", "@.."], "." * 20, "The reef is ours!"),
        ("bubble-crab", ["S..", "@.."], "." * 20, "The reef is ours!"),
        ("bubble-crab", ["F..", "@.."], "." * 20, "The reef is ours!"),
    ],
)
def test_a_danger_loses_the_game_and_says_why(stem, rows, keys, words):
    frames = play(arena(stem, *rows), keys)
    assert (frames[-1].status, speech(frames)[-1]) == ("lost", words)


def test_the_snake_grows_by_each_of_its_ten_apples():
    last = replay("snake", 1)[-1]
    assert (last.numbers["apples"], last.numbers["length"], len(cells("o", last))) == (10, 13, 13)


def test_the_snake_loses_on_its_own_tail():
    frames = play(arena("snake", "@aa...", "......"), "...DLU")
    assert (frames[-1].status, speech(frames)) == ("lost", ["That was my own tail!"])


def test_the_crates_that_start_on_pads_cannot_both_stay():
    rows = [row.replace("XXX", "#X#") for row in floor_plan("cargo-bay", 5)]
    assert fortress.solve(arena("cargo-bay", *rows)).verdict == "unwinnable"


def test_the_robot_neither_pulls_a_crate_nor_pushes_two():
    last = play(arena("cargo-bay", ".@*.*..XX"), "RRLL")[-1]
    assert (cells("@", last), cells("*", last)) == ([(1, 1)], [(4, 1), (5, 1)])


@pytest.mark.parametrize(
    ("row", "penguin", "blocks"),
    [
        ("@...r.", 4, []),
        ("@.....", 6, []),
        ("@.s...", 3, []),
        ("@..b..", 3, [4]),
        ("@b....", 2, [3]),
    ],
)
def test_the_penguin_slides_to_a_stop_and_nudges_only_from_a_standstill(row, penguin, blocks):
    last = play(arena("slippery-supper", row + "#f"), "R")[-1]
    assert (cells("@", last), cells("b", last)) == ([(penguin, 1)], [(x, 1) for x in blocks])


@pytest.mark.parametrize(
    ("level", "glyph"), [(4, "s"), (5, "~"), (6, "x"), (7, "b"), (8, "x"), (9, "b"), (10, "s")]
)
def test_an_ice_level_turns_on_what_its_notes_name(level, glyph):
    rows = [row.replace(glyph, ".") for row in floor_plan("slippery-supper", level)]
    keys = fortress.solve(arena("slippery-supper", *rows)).keys
    assert keys is None or len(keys) < len(LEVEL_REPLAYS["slippery-supper"][level - 1])


@pytest.mark.parametrize("key", "XU")
def test_three_bubbles_at_most_float_through_coral(key):
    world = arena("bubble-crab", ".#J.......", *[".#........"] * 5, "c#........", "@#........")
    frames = play(world, key * 5)
    assert max(len(cells("o", frame)) for frame in frames) == 3
    assert min(y for _, y in cells("o", frames[-1])) < 7
    assert cells("c", frames[-1]) == [(1, 7)]


@pytest.mark.parametrize(("cover", "lives"), [(".", 2), ("c", 3)])
def test_ink_costs_a_life_unless_coral_stops_it(cover, lives):
    last = play(arena("bubble-crab", "!#J...", cover + "#....", "@#...."), "." * 8)[-1]
    assert (last.numbers["lives"], cells("!", last), cells("c", last)) == (lives, [], [])


def test_a_snapper_swims_twice_as_fast_as_a_jellyfish():
    last = play(arena("bubble-crab", "F.....", "J.....", "@....."), "." * 8)[-1]
    assert (cells("F", last), cells("J", last)) == ([(5, 1)], [(3, 2)])


def test_a_ghost_finds_its_way_round_a_wall_at_half_speed_and_takes_a_life():
    frames = play(arena("lamplighter", "@#G#i", ".#.##", "...##"), "." * 20)
    caught = next(frame for frame in frames if frame.numbers["lives"] == 2)
    # It sleeps for five ticks, and has six steps to go.
    assert caught.tick == 4 + 6 * 2


def test_a_bell_scares_the_ghosts_for_six_seconds():
    frames = play(arena("lamplighter", "@b#G.#i"), "." * 40)
    spells = [
        len(list(run)) for scared, run in groupby(bool(cells("g", f)) for f in frames) if scared
    ]
    assert spells == [pytest.approx(6 * GAMES["lamplighter"].realtime, abs=1)]


def test_a_scared_ghost_can_be_caught():
    last = play(arena("lamplighter", "@b..G#i"), "." * 6)[-1]
    assert (last.numbers["score"], last.numbers["lives"], cells("g", last)) == (50, 3, [])


def test_a_boulder_rests_on_the_mole_until_it_moves_and_shakes_before_it_falls():
    frames = play(arena("mole-mine", ".O.*", "@%.#", "#.##"), "R" + "." * 9 + "R" + "." * 6)
    assert cells("O", frames[10]) == [(2, 1)]
    assert sum(cells("Q", frame) == [(2, 1)] for frame in frames) == 3
    assert cells("O", frames[-1]) == [(2, 3)]


def test_a_pushed_boulder_drops_down_a_shaft_and_squashes_a_beetle():
    last = play(arena("mole-mine", "@O.#*", "##B##"), "R" + "." * 8)[-1]
    assert (cells("O", last), cells("B", last)) == ([(3, 2)], [])


def test_the_hero_swings_only_once_the_sword_is_found():
    frames = play(arena("ember-keep", "@t.."), "XRX")
    assert [cells("/", frame) for frame in frames[1:]] == [[], [], [(3, 1)]]


def test_a_key_opens_one_door():
    frames = play(arena("ember-keep", "@k==."), "RRRR")
    assert (cells("=", frames[-1]), speech(frames)[-1]) == (
        [(4, 1)],
        "Locked. There must be a key.",
    )


@pytest.mark.parametrize("friend", "wmc")
def test_a_friend_has_three_things_to_say(friend):
    assert len(set(speech(play(arena("ember-keep", "@" + friend), "...")))) == 3


@pytest.mark.parametrize(("monster", "blows"), [("s", 1), ("K", 2), ("D", 8)])
def test_a_monster_takes_as_many_blows_as_the_friends_say(monster, blows):
    frames = play(arena("ember-keep", "@" + monster), "X" * 9)
    assert next(frame.tick for frame in frames if not cells(monster, frame)) == blows


@pytest.mark.parametrize("monster", "sKD")
def test_a_monster_beats_a_hero_who_only_waits(monster):
    assert play(arena("ember-keep", "@.." + monster), "." * 40)[-1].status == "lost"


@pytest.mark.parametrize(("keys", "hearts"), [("RR.XX", 4), ("RRRXX", 3)])
def test_it_pays_to_let_a_skeleton_come_to_you(keys, hearts):
    last = play(arena("ember-keep", "@....K"), keys)[-1]
    assert (last.numbers["hearts"], cells("K", last)) == (hearts, [])


@pytest.mark.parametrize(("keys", "hearts"), [("RRRR", 4), ("..RRRR", 3)])
def test_spikes_can_be_crossed_when_they_have_just_sunk(keys, hearts):
    assert play(arena("ember-keep", "@___."), keys)[-1].numbers["hearts"] == hearts


@pytest.mark.slow
@pytest.mark.parametrize(("stem", "level"), [one for one in LEVELS if not GAMES[one[0]].realtime])
def test_a_hint_finds_a_win_from_the_start(stem, level):
    keys = fortress.solve(GAMES[stem], level=level, states=HINT_STATES).keys
    assert play(GAMES[stem], keys or "", level)[-1].status == "won"
