import random
from typing import get_args

import pytest

import fortress
from fortress.engine.codes import EventCode, StatusCode
from fortress.engine.frames import Status
from fortress.model.vocabulary import ENDS, EVENTS
from tests.support.strategies import random_fortress
from tests.support.texts import POND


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
