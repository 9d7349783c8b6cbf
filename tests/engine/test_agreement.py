import random
from typing import get_args

import pytest

import fortress
from fortress.engine.codes import EventCode, StatusCode
from fortress.engine.frames import Status
from fortress.model.vocabulary import ENDS, EVENTS
from tests.support.random_rules import random_fortress_2
from tests.support.strategies import random_fortress
from tests.support.texts import POND


@pytest.mark.slow
def test_the_engines_agree_on_random_fortresses(engines):
    kinds, ends = set(), set()
    for number in range(300):
        rng = random.Random(number)
        inputs = rng.choice([None, "".join(rng.choices("UDLR.A", k=25))])
        run = random_fortress(number), f"seed {number}", 30, inputs
        result = engines["Python"](*run)
        assert result == engines["TypeScript"](*run), f"random_fortress({number})"
        kinds |= {event["kind"] for frame in result["frames"] for event in frame["events"]}
        ends.add(result["frames"][-1]["status"])
    # Or the agreement would prove little.
    assert kinds == set(EVENTS) - {"became", "said", "sounded"}
    assert ends == {"running", *ENDS}


def test_the_engines_agree_on_random_fortresses_of_version_2(engines):
    kinds, ends = set(), set()
    for number in range(300):
        rng = random.Random(number)
        sides = (5, 6, 8, 12) if number % 30 else (7, 64)
        world = random_fortress_2(number, sides=sides, most_instances=rng.choice([1, 60, 60]))
        inputs = rng.choice([None, "".join(rng.choices("UDLR.XA", k=15))])
        moments = sorted(rng.choices(range(8), k=rng.choice([0, 0, 3])))
        more = {
            "level": rng.randint(1, world.level_count),
            "numbers": rng.choice([None, {"score": rng.randint(-5, 5), "heat": 7}]),
            "settings": [(tick, "heat", rng.randint(-10, 30)) for tick in moments],
        }
        run = world, f"seed {number}", 6 if number % 30 == 0 else 15, inputs
        result = engines["Python"](*run, **more)
        assert result == engines["TypeScript"](*run, **more), f"random_fortress_2({number})"
        kinds |= {event["kind"] for frame in result["frames"] for event in frame["events"]}
        ends.add(result["frames"][-1]["status"])
    assert kinds == set(EVENTS)
    assert ends == {"running", *ENDS}


@pytest.mark.parametrize(
    "seed",
    [
        "0",
        "007",
        "0" * 5000 + "7",
        "9" * 5000,
        str(2**64 - 1),
        str(2**64),
        "-1",
        "٣",
        "\xa07",
        "7\f",
    ],
    ids=lambda seed: ascii(seed[:22]),
)
def test_the_engines_read_a_seed_alike(engines, seed):
    run = fortress.parse(POND), seed, 5, None
    assert engines["Python"](*run) == engines["TypeScript"](*run)


@pytest.mark.parametrize(
    ("codes", "names"),
    [
        (EventCode, EVENTS),
        (StatusCode, ["running", *ENDS]),
        (StatusCode, get_args(Status)),
    ],
)
def test_the_stepper_has_a_code_for_each_word_of_the_vocabulary(codes, names):
    assert {code.name for code in codes} == {name.upper() for name in names}
