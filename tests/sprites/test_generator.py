import os
import subprocess
import sys
from pathlib import Path

import pytest

import fortress
from fortress.model.checks.diagnosis import diagnose
from fortress.sprites.drawings import library
from fortress.sprites.grids import grid_of, sprite_of
from scripts.local_site import Site
from tests.support.requirements import missing


def pixels(sprite):
    return [None if sign == "." else sprite.colours[int(sign) - 1] for sign in "".join(sprite.rows)]


def test_a_sprite_comes_back_from_its_grid():
    assert all(pixels(sprite_of(grid_of(one.sprite))) == pixels(one.sprite) for one in library())


@pytest.fixture(scope="module")
def encoder_folder():
    """Downloaded by another process, since the hub's client leaves connections open."""
    download = "from fortress.sprites.encoder import *; encoder_from_hub()"
    find = (
        "from huggingface_hub import hf_hub_download as at; print(at(HUB_NAME, 'tokenizer.json'))"
    )
    done = subprocess.run(
        [sys.executable, "-c", f"{download}; {find}"], capture_output=True, text=True
    )
    return (
        Path(done.stdout).parent if done.returncode == 0 else missing("The model hub", "training")
    )


@pytest.mark.slow
def test_a_running_site_draws_once_it_is_trained_and_goes_on_without_a_network(
    tmp_path, encoder_folder
):
    def suggested(name, seed=1):
        found = site.get(f"/api/v1/ideas/sprites?name={name}&seed={seed}").json()
        assert len(found) == 12
        return {source: [one for one in found if one["source"] == source] for source in sources}

    sources = "library", "generated"
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "hub")}
    with Site(tmp_path, settings=offline) as site:
        command = [sys.executable, "-m", "fortress", "admin", "train-sprites"]
        environment = os.environ | offline | {"FORTRESS_DATA_DIR": str(tmp_path / "data")}
        for options, advice in (
            ([], "--encoder FOLDER"),
            (["--encoder", "."], "needs tokenizer.json"),
        ):
            refused = subprocess.run(
                command + options, env=environment, capture_output=True, text=True
            )
            assert (refused.returncode, advice in refused.stderr) == (1, True)
        assert suggested("arachnids from mars")["generated"] == []

        site.command("admin", "train-sprites", "--encoder", str(encoder_folder), "--rounds", "8")
        found = suggested("arachnids from mars")
        assert "Spider" in [one["name"] for one in found["library"]]
        assert len(found["generated"]) >= 3
        assert suggested("arachnids from mars") == found
        assert suggested("arachnids from mars", seed=2)["generated"] != found["generated"]
        for one in found["generated"]:
            entity = {"glyph": "a", "nodes": [{"action": "idle"}], "sprite": one["sprite"]}
            assert diagnose(fortress.from_json({"entities": [entity]})) == []
        assert suggested("dragon")["generated"] == []

        site.command("admin", "forget-sprites")
        assert suggested("arachnids from mars")["generated"] == []
