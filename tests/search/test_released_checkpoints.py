import json
import shutil
import subprocess
import sys

import pytest

from tests.support.released import RELEASED, losses


@pytest.mark.parametrize("search", ["hillclimb", "map-elites"])
def test_a_checkpoint_of_the_release_goes_on_to_the_result_of_its_unbroken_search(search, tmp_path):
    shutil.unpack_archive(RELEASED / "searches.tar.xz", tmp_path, filter="data")
    resumed, unbroken = (tmp_path / search / name for name in ("stopped", "finished"))
    # With no seed, which only the checkpoint can then give.
    command = [sys.executable, "-m", "fortress", "evolve", search, "--config", "small.yaml"]
    command += ["--out", resumed, "--generations", "20", "--threads", "1"]
    subprocess.run(command, cwd=tmp_path, check=True)
    old, new = (json.loads((one / "summary.json").read_bytes()) for one in (unbroken, resumed))
    assert losses(old, new) == []
    for file in [unbroken / "best.txt", *unbroken.glob("*.csv")]:
        assert (resumed / file.name).read_text("utf-8") == file.read_text("utf-8")
