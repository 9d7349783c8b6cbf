import fortress
from fortress.model.vocabulary import LIMITS
from fortress.text import sokoban

GOOD = "######\n#@$ .#\n######\n"
NO_GOAL = "#####\n#@$ #\n#####\n"


def convert(client, *maps):
    text = "\n".join(f"; Room {number}\n{rows}" for number, rows in enumerate(maps, start=1))
    return text, client.post("/api/v1/conversions", json={"text": text, "name": "Yard\0"})


def test_a_collection_becomes_what_the_command_makes_of_it(stateless):
    text, answer = convert(stateless, GOOD, GOOD)
    made = fortress.parse(answer.json()["text"])
    assert made == sokoban.convert(text, made.name)
    assert made.name.startswith("Yard")
    assert (answer.json()["levels"], answer.json()["left_out"]) == (2, 0)


def test_a_faulty_level_is_left_out_and_named(stateless):
    answer = convert(stateless, GOOD, NO_GOAL, GOOD)[1].json()
    assert [level.name for level in fortress.parse(answer["text"]).levels] == ["Room 1", "Room 3"]
    assert answer["left_out"] == 1
    assert answer["faults"][0].startswith('Line 7: level 2, "Room 2": it has 1 box and 0 goals')


def test_a_long_collection_fills_the_fortress(stateless):
    answer = convert(stateless, NO_GOAL, *[GOOD] * (LIMITS.levels + 3))[1].json()
    assert (answer["levels"], answer["left_out"]) == (LIMITS.levels, 4)
    assert answer["faults"][-1].endswith('"Room 502": a fortress holds 500 levels.')


def test_a_collection_with_no_usable_level_is_refused_with_the_reason(stateless):
    answer = convert(stateless, NO_GOAL)[1]
    assert answer.status_code == 422
    assert "it needs a goal for each box" in answer.json()["detail"]
