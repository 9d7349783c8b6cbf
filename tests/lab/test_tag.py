import math

import numpy as np
import pytest

from benchmarks.lab import tag, tag_errors
from fortress.lab.kernel import programs
from fortress.lab.kernel.programs import Word
from fortress.lab.program_text import spell

OPERATIONS = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: a / b if b else 1,
    "if<": lambda a, b, c, d: c if a < b else d,
}


def read(words, x, y):
    """A program's value, from its text alone."""
    word = next(words)
    if word not in OPERATIONS:
        return {"x": x, "y": y}[word] if word in "xy" else float(word)
    return OPERATIONS[word](*[read(words, x, y) for _ in range(4 if word == "if<" else 2)])


def texts(team):
    return [spell(program) for program in team.programs]


def staged(predators, prey, **settings):
    """Agents at these places, facing east. Each program is a tiny turn that tells whose it is."""
    ecosystem = tag(
        predators=len(predators), prey=len(prey), **{"mutation": 0, "side": 400, **settings}
    )
    for team, places in ((ecosystem.arena.predators, predators), (ecosystem.arena.prey, prey)):
        team.agents["x"], team.agents["y"] = np.transpose(places)
        team.agents["heading"] = 0
        team.programs["size"], team.programs["words"][:, 0] = 1, Word.NUMBER
        team.programs["numbers"][:, 0] = np.arange(len(places)) / 1000
    return ecosystem


def lanes(count, first):
    return [(10, first + lane) for lane in range(count)]


def test_both_sides_learn_with_selection_and_neither_without():
    predators, prey = tag_errors()
    assert (predators <= 40, prey <= 50) == (True, True)
    assert min(tag_errors(selection=False)) >= 70


def test_an_evolved_program_does_what_its_text_says_and_keeps_to_its_size():
    ecosystem = tag(mutation=1)
    ecosystem.advance_to(3000)
    places, turns = np.array([(0.3, -0.7), (0, 0), (-1, 0.2)]), np.zeros(3)
    for program in ecosystem.arena.prey.programs:
        words = spell(program).replace("(", " ").replace(")", " ").split()
        programs.steer_at(program, places, ecosystem.arena.stack, turns)
        values = [read(iter(words), *place) for place in places.tolist()]
        assert turns.tolist() == [value if abs(value) <= 1e9 else 0 for value in values]
        assert len(words) == program["size"] <= 40
    assert (
        ecosystem.arena.prey.programs["size"].max() > 15 >= tag().arena.prey.programs["size"].max()
    )


def test_an_enemy_is_seen_in_the_agents_own_frame_and_round_the_edge():
    ecosystem = staged([(395, 50), (200, 200)], [(7, 50), (300, 300)])
    hunter = ecosystem.arena.predators
    hunter.programs["words"][0, 0], hunter.agents["heading"][0] = Word.Y, math.pi / 2
    ecosystem.advance_to(1)
    # Facing north, it has the prey 12 to its right.
    assert hunter.agents["heading"][0] == pytest.approx(math.pi / 2 - 12 / 30, abs=1e-5)
    assert hunter.agents["heading"][1] == 0


def test_a_capture_copies_the_hunter_and_replaces_the_prey_once():
    ecosystem = staged([(100, 100), (101, 100), *lanes(30, 200)], [*lanes(30, 300), (102, 100)])
    before = texts(ecosystem.arena.predators), texts(ecosystem.arena.prey)
    ecosystem.advance_to(1)
    assert ecosystem.arena.state["captures"] == 1
    assert texts(ecosystem.arena.predators).count(before[0][0]) == 2
    assert texts(ecosystem.arena.prey)[:30] == before[1][:30]
    assert texts(ecosystem.arena.prey)[30] in before[1][:30]
    assert abs(ecosystem.arena.prey.agents["y"][30] - 100) > 3


@pytest.mark.parametrize(
    ("side", "rule"), [("predators", "starvation"), ("prey", "survival_reward")]
)
def test_starvation_and_the_survival_reward_each_act_at_their_time(side, rule):
    ecosystem = staged(
        lanes(20, 50), lanes(20, 250), **{"starvation": 0, "survival_reward": 0, rule: 10}
    )
    team, other = ecosystem.arena.predators, ecosystem.arena.prey
    team, other = (team, other) if side == "predators" else (other, team)
    team.agents["timer"][7] = 5
    before, untouched = texts(team), texts(other)
    ecosystem.advance_to(4)
    assert texts(team) == before
    ecosystem.advance_to(5)
    (changed,) = (number for number, text in enumerate(texts(team)) if text != before[number])
    # The starved one is overwritten, and the survivor overwrites another.
    assert changed == 7 if side == "predators" else texts(team)[changed] == before[7]
    ecosystem.advance_to(100)
    assert texts(other) == untouched


@pytest.mark.parametrize("mutation", [0, 0.2])
def test_only_mutation_makes_a_new_program(mutation):
    ecosystem = tag(mutation=mutation)
    first = set(texts(ecosystem.arena.prey))
    ecosystem.advance_to(500)
    assert bool(set(texts(ecosystem.arena.prey)) - first) == bool(mutation)


def test_with_no_enemy_in_sight_there_is_no_error_to_report():
    ecosystem = staged(lanes(2, 50), lanes(2, 250))
    ecosystem.advance_to(50)
    assert ecosystem.summary() == {
        "predator_error": None,
        "prey_error": None,
        "prey_age": 50,
        "captures": 0,
    }
