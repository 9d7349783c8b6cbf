import random
from statistics import median

import pytest

import fortress
from benchmarks.teachers import ARENA, aimless, ambusher, keys_of, likeness, timid, zeal
from fortress.model.edits.machines import with_entity, with_machine
from fortress.model.fortress import Placement, blank_map
from fortress.model.rules import Edge, Node
from tests.search.partner.witness import watch
from tests.support.texts import ONE_CRATE, version_1

SEEDS = range(5)


def lesson_from(style, seed, moves=300, world=ARENA, **how):
    return fortress.teach(world, "@", [(seed, keys_of(style, seed, moves, **how))], seed)


@pytest.mark.parametrize(("style", "late"), [(timid, False), (ambusher, False), (timid, True)])
def test_a_scripted_player_is_recovered(style, late):
    lessons = [lesson_from(style, seed, late=late) for seed in SEEDS]
    assert sum(likeness(lesson.fortress, style) >= 0.95 for lesson in lessons) >= 4
    assert all(one.agreement > one.single_agreement and not one.needs_more_play for one in lessons)


def test_it_is_shown_in_sentences_and_meets_its_quarry_as_its_teacher_did():
    lesson = lesson_from(timid, 0)
    assert lesson == lesson_from(timid, 0)
    assert lesson.sentences == [
        "Starts by chasing a Quarry.",
        "While chasing a Quarry, if a Stalker is within 3, flee from it.",
        "While fleeing from a Stalker, if a Stalker is within 3, keep fleeing from it.",
        "Otherwise, chase a Quarry.",
    ]
    assert (lesson.keys, lesson.single_action) == (300, "chasing a Quarry")
    assert zeal(lesson.fortress) >= 0.8


def test_a_random_player_gives_one_node_and_is_told_so():
    for lesson in (lesson_from(aimless, seed) for seed in SEEDS):
        assert len(lesson.fortress.entity("@").nodes) == 1
        assert lesson.needs_more_play
        assert "no pattern" in lesson.message


def test_shuffled_keys_teach_nothing():
    shuffled = ((s, "".join(random.Random(s).sample(keys_of(timid, s), 300))) for s in SEEDS)
    lessons = [fortress.teach(ARENA, "@", [replay], 0) for replay in shuffled]
    assert median(lesson.agreement - lesson.single_agreement for lesson in lessons) <= 0


def test_short_runs_add_up_and_one_alone_is_not_enough():
    replays = [(seed, keys_of(timid, seed, 50)) for seed in range(6)]
    whole, part = (fortress.teach(ARENA, "@", some, 0) for some in (replays, replays[:1]))
    assert (whole.keys, whole.needs_more_play) == (300, False)
    assert likeness(whole.fortress, timid) >= 0.95
    assert part.message == "This is a guess from 50 keys. Play 100 more, at least."


def test_autopilot_and_keys_after_the_end_are_not_learned_from():
    assert fortress.teach(ARENA, "@", [(1, "RAAd l")]).keys == 3
    assert fortress.teach(fortress.parse(ONE_CRATE), "@", [(7, "RRRRLLLL")]).keys == 4


def test_its_other_nodes_stay_and_every_mode_leads_to_them():
    player = ARENA.entity("@")
    ways = Edge(0, 1, "touch", "d"), Edge(1, 0, "none")
    world = with_entity(ARENA, with_machine(player, [*player.nodes, Node("take", "d")], ways))
    taught = lesson_from(timid, 1, 150, world).fortress.entity("@")
    take = [*map(str, taught.nodes)].index("take d")
    assert take == len(taught.nodes) - 1 >= 1
    assert {Edge(mode, take, "touch", "d") for mode in range(take)} <= set(taught.edges)
    assert Edge(take, 0, "none") in taught.edges
    assert (taught.playable, taught.alert) == (False, True)


def test_a_collector_is_not_taken_to_flee_what_it_stands_on():
    crumb = fortress.parse(version_1("midnight-snack")).entity(",")
    corridor = fortress.Fortress(
        entities=(ARENA.entity("@"), crumb),
        map=blank_map(12, 3),
        instances=tuple(Placement("," if x > 1 else "@", x, 1) for x in range(1, 11)),
    )
    lesson = fortress.teach(corridor, "@", [(seed, "R" * 9) for seed in range(20)], 0)
    assert lesson.sentences == ["Starts by chasing a Crumb."]
    *_, last = fortress.run(lesson.fortress, 1, 30)
    assert len(last.instances) == 1


def test_a_player_who_must_stay_near_something_keeps_that_rule():
    diver = fortress.parse(
        "@ - Diver\n-- NODES --\n0: play_move\n1: die\n"
        "-- EDGES --\n0-0: within o 3 // air\n0-1: none\n\n"
        "o - Bubble\n-- NODES --\n0: idle\n\n"
        "-- INIT FORT --\n#######\n#@..o.#\n#######\n"
    )
    lesson = fortress.teach(diver, "@", [(1, "RRR" + "." * 20)], 0)
    taught = lesson.fortress.entity("@")
    assert [*map(str, taught.nodes)] == ["chase o", "die"]
    assert taught.edges == diver.entity("@").edges
    assert "@" in watch(lesson.fortress, 1).left


@pytest.mark.parametrize(
    ("glyph", "replays", "message"),
    [
        ("B", [(1, "R")], "Stalker has no play_ node"),
        ("x", [(1, "R")], 'no entity has the glyph "x"'),
        ("@", [(1, "RZ")], 'key 2 is "Z"'),
        ("@", [(1, "AA")], "no key of these replays moves Player"),
        ("@", [], "no key of these replays"),
        ("@", [("", "R")], "the very seed"),
        ("@", [(1, "R" * 5000), (2, "R")], "the limit is 5,000 keys"),
    ],
)
def test_bad_input_is_refused(glyph, replays, message):
    with pytest.raises(ValueError, match=message):
        fortress.teach(ARENA, glyph, replays)
