import json

import pytest
from fastapi.testclient import TestClient

from fortress.web.app import create_app
from fortress.web.core.settings import Settings


def ask(client, path, **body):
    answer = client.post(f"/api/v1/lab/{path}", json=body)
    return json.loads(answer.text.splitlines()[-1])


def test_frames_come_at_the_steps_asked_for_with_one_described(stateless):
    footage = ask(
        stateless, "tag/frames", run={"seed": "1"}, step=100, frames=3, every=25, watch=41
    )["result"]
    assert [frame["step"] for frame in footage["frames"]] == [100, 125, 150]
    assert (footage["frames"][0]["watched"]["id"], footage["frames"][0]["watched"]["sight"]) == (
        41,
        30,
    )
    assert footage["charts"][0]["steps"] == [50, 100, 150]
    assert (
        ask(stateless, "tag/frames", run={"seed": "1"}, watch=101)["result"]["frames"][0]["watched"]
        is None
    )


def test_a_species_goes_from_one_world_to_another(stateless):
    run = {"seed": "1", "settings": {"wiring": "layered"}}
    species = ask(stateless, "creatures/species", run=run, step=2000)["result"]
    assert (species["version"], species["wiring"], len(species["genomes"])) == (1, "layered", 5)
    assert (
        ask(stateless, "creatures/species", run={"seed": "2", "species": species}, step=0)["result"]
        == species
    )


def test_picking_one_to_watch_uses_up_no_runs_unless_it_takes_a_long_one(tmp_path):
    def status(**shot):
        run = {"seed": "1", "settings": {"predators": 2, "prey": 2}}
        return client.post("/api/v1/lab/tag/frames", json={"run": run, **shot}).status_code

    with TestClient(create_app(Settings(data_dir=tmp_path, rate_limits="memory://"))) as client:
        client.get("/lab")  # for its cookie
        assert status(step=9000) == 200
        assert {status(step=9010, watch=1 + pick % 4) for pick in range(70)} == {200}
        assert [status() for _ in range(60)] == [200] * 59 + [429]
        assert (status(step=9010, watch=1), status(step=50_000, watch=1)) == (200, 429)


@pytest.mark.parametrize(
    ("world", "run", "name"),
    [
        ("tag", {"settings": {"predators": 101}}, "run.settings.predators"),
        ("tag", {"settings": {"mutation": -0.1}}, "run.settings.mutation"),
        ("tag", {"settings": {"wolves": 3}}, "run.settings.wolves"),
        ("creatures", {"settings": {"wiring": "tangled"}}, "run.settings.wiring"),
        (
            "creatures",
            {"changes": [{"step": 1, "habitat": {"food": 301}}]},
            "run.changes.0.habitat.food",
        ),
        ("creatures", {"species": {"wiring": "free", "genomes": ["00"]}}, "run.species.genomes.0"),
    ],
)
def test_a_setting_out_of_range_is_refused_by_name(stateless, world, run, name):
    problem = ask(stateless, f"{world}/frames", run={"seed": "1", **run})
    assert (problem["status"], problem["detail"].partition(":")[0]) == (422, name)
