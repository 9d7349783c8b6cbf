import json

import pytest

import fortress
from tests.support.released import unpacked
from tests.support.texts import ONE_CRATE


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "data.jsonl").write_bytes(content)
        return fortress.load_dataset(tmp_path / "data.jsonl")

    return save


def test_each_fortress_comes_with_its_record_however_the_file_was_saved(ada, saved):
    parent = ada.publish()["id"]
    remix = ada.publish("Zwölf", parent_id=parent)["id"]
    export = ada.page("/api/v1/export").content
    found = {record["id"]: (world, record) for world, record in saved(export)}
    assert found[parent][0].entities == fortress.parse(ONE_CRATE).entities
    world, record = found[remix]
    assert (world.name, record["parent_id"], record["parent_revision"]) == ("Zwölf", parent, 1)
    assert found[parent][1]["parent_id"] is None
    retyped = b"\xef\xbb\xbf" + export.replace(b"\n", b"\r\n") + b"\r\n"
    assert list(saved(retyped)) == list(found.values())


def test_the_first_releases_export_loads_whole(saved):
    export = unpacked("export.jsonl")
    records = [json.loads(line) for line in export.splitlines()]
    loaded = list(saved(export))
    fortresses = [one for one in records if one["type"] == "fortress"]
    assert [one.fortress for one in loaded] == [
        fortress.from_json(r["fortress"]) for r in fortresses
    ]
    parents = {one["id"]: one["parent_id"] for one in records if one["type"] == "remix"}
    assert parents
    assert {r["id"]: r["parent_id"] for _, r in loaded if r["parent_id"]} == parents
    assert {record["revision"] for _, record in loaded} == {1}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not the open data set"),
        (ONE_CRATE.encode(), "not the open data set"),
        (b'{"type": "dataset", "version": 2}', "newer release"),
        ('{"type": "dataset", "version": 1}'.encode("utf-16"), "not text in UTF-8"),
        (b'{"type": "dataset", "version": 1}\n{"type": "fortr', "line 2: this record is cut off"),
        (b'{"type": "dataset", "version": 1}\n{"type": "fortress"}', "line 2: this record is dam"),
    ],
)
def test_any_other_file_is_refused_with_the_cause(saved, content, message):
    with pytest.raises(ValueError, match=message):
        list(saved(content))
