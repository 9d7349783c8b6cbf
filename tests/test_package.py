import re
import shutil
import subprocess
import sys

import pytest

from scripts.local_site import Site
from tests.support.requirements import ROOT, missing
from tests.support.texts import ONE_CRATE


@pytest.mark.slow
def test_a_wheel_serves_the_whole_site_from_outside_the_checkout(tmp_path):
    uv = shutil.which("uv") or missing("uv", "the test of the wheel")
    # The wheel is built from the source distribution, so this tries both.
    subprocess.run([uv, "build", "--quiet", "--out-dir", tmp_path], cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    environment = tmp_path / "environment"
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, environment], check=True)
    # From the checkout, whose pins keep a new release of some library from failing this test.
    install = [uv, "pip", "install", "--quiet", "--no-compile-bytecode", "--python", environment]
    subprocess.run([*install, wheel], cwd=ROOT, check=True)

    with Site(tmp_path, command=[environment / "bin/fortress"]) as site:
        example = site.listed()["Crates"]["id"]
        for path in ["/", f"/f/{example}", f"/f/{example}/play", f"/studio?remix={example}"]:
            links = re.findall(r'(?:src|href)="(/static/[^"]+|[^"]+\.svg)"', site.get(path).text)
            assert len(links) >= 2
            assert all(site.get(link).content for link in links)
        assert site.post("/fortresses", text=ONE_CRATE, parent_id=example)["parent_id"] == example
        run = site.post("/simulations", text=ONE_CRATE, ticks=9, inputs="RRRR")
        assert run["frames"][-1]["status"] == "won"

    # That install has no extra.
    for arguments in (["watch"], ["evolve", "hillclimb", "--out", tmp_path]):
        failed = subprocess.run([environment / "bin/fortress", *arguments], capture_output=True)
        assert failed.stderr.decode().endswith("pip install 'amorphous-fortress[research]'\n")
