"""What is said to win or lose by a rule is what does, and the page and the player say it alike."""

from dataclasses import replace

import pytest

import fortress
from fortress import Action
from fortress.examples import load_examples
from fortress.model.prose.endings import describe_endings
from fortress.model.vocabulary import Effect
from tests.support.random_rules import random_fortress_2

TICKS = 60
ENDINGS = {"won": Action("win"), "lost": Action("lose")}


def told(ask, world, seed="1"):
    said = ask("end", world, {"seed": seed, "ticks": TICKS})
    assert said["wins"] == describe_endings(world, Effect.WINS)
    assert said["loses"] == describe_endings(world, Effect.LOSES)
    return said


def last_frame(world, seed="1"):
    *_, last = fortress.run(world, seed, TICKS)
    return last


@pytest.mark.parametrize(
    ("stem", "catcher", "words"),
    [
        ("castle-thief", "G", "a Guard touches the Thief"),
        ("midnight-snack", "G", "a Ghost touches the Mouse"),
        ("until-dawn", "Z", "a Zombie touches the Gravedigger"),
    ],
)
def test_a_bundled_game_says_whose_touch_loses(ask, stem, catcher, words):
    world = load_examples()[stem]
    seed = next(str(n) for n in range(99) if last_frame(world, n).status == "lost")
    assert told(ask, world, seed) == {"wins": [], "loses": [words], "reason": f"A{words[1:]}."}
    frame = last_frame(world, seed)
    (player,) = (one for one in frame.instances if one.glyph == "@")
    gaps = [
        abs(one.x - player.x) + abs(one.y - player.y)
        for one in frame.instances
        if one.glyph == catcher
    ]
    assert min(gaps) <= 1  # the player may step on after a touch


@pytest.mark.parametrize(
    ("machine", "words", "tick"),
    [
        ("0: idle\n-- WHENEVER --\nticks = 4 then lose", "the tick is 4", 4),
        ("0: idle\n-- WHENEVER --\nage = 4 then lose", "a Bomb's age is 4", 4),
        ("0: idle\n-- WHENEVER --\nnextTo @ then lose", "a Bomb is next to the Hero", 1),
        (
            "0: idle\n-- WHENEVER --\nwithin @ 2 then lose",
            "a Bomb finds that the Hero is within 2",
            1,
        ),
        ("0: idle\n1: lose\n-- EDGES --\n0-1: after 5", "a Bomb takes a turn after 5 ticks", 6),
        (
            "0: idle\n1: turn left\n2: lose\n-- EDGES --\n0-1: after 2\n1-2: none",
            "a Bomb is done turning left",
            4,
        ),
        (
            "0: idle\n1: turn left\n-- EDGES --\n0-1: after 2\n1-1: nextTo @ then lose",
            "a Bomb is turning left and it is next to the Hero",
            3,
        ),
        ("0: lose", "a Bomb takes a turn", 1),
    ],
)
def test_each_shape_of_rule_has_its_words(ask, machine, words, tick):
    world = fortress.parse(
        f"@ - Hero\n-- NODES --\n0: play_m_wall b\n\nb - Bomb\n-- NODES --\n{machine}\n\n"
        "-- INIT FORT --\n####\n#@b#\n####\n"
    )
    said = told(ask, world)
    assert (said["loses"], said["reason"]) == ([words], f"{words[0].upper()}{words[1:]}.")
    assert (last_frame(world).status, last_frame(world).tick) == ("lost", tick)


def with_endings(world, keep):
    """Only the lines for which `keep(glyph, path)` holds still win or lose."""

    def muted(entity, kind):
        return [
            line
            if keep(entity.glyph, (kind, number))
            else line.map_phrases(lambda one: Action("idle") if one in ENDINGS.values() else one)
            for number, line in enumerate(getattr(entity, kind))
        ]

    kinds = "nodes", "edges", "whenever"
    cast = [replace(one, **{kind: muted(one, kind) for kind in kinds}) for one in world.entities]
    return replace(world, entities=cast)


@pytest.mark.slow
def test_the_rule_that_is_said_to_have_ended_a_run_ends_it_by_itself(ask):
    ended = 0
    for seed in range(250):
        world = random_fortress_2(seed, sides=(5, 6, 8), most_instances=8)
        world = replace(world, win=(), lose=())
        said, last = told(ask, world), last_frame(world)
        if last.status not in ENDINGS:
            continue
        ended += 1
        side, effect = ("wins", Effect.WINS) if last.status == "won" else ("loses", Effect.LOSES)
        (words,) = (one for one in said[side] if said["reason"][1:] == f"{one[1:]}.")
        assert said["reason"][0] in (words[0], words[0].upper())
        lines = [
            (one.glyph, path)
            for one in world.entities
            for path, line in one.machine_lines()
            if line.has(effect)
        ]
        alone = (with_endings(world, lambda *at, line=line: at == line) for line in lines)
        ends = [last_frame(one) for one in alone if is_told(words, one, effect)]
        assert (last.status, last.tick) in [(end.status, end.tick) for end in ends], seed
    assert ended >= 20


def is_told(words, world, effect):
    return words in describe_endings(world, effect)
