"""A service's user may be able to write neither beside the package nor in a home."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.requirements import ROOT
from tests.support.texts import ONE_CRATE

PROGRAM = """
import fortress, sys
assert fortress.__file__.startswith(sys.argv[1])
print(fortress.evaluate([fortress.parse(sys.stdin.read())], seeds=[1], ticks=3).ends.size)
"""


@pytest.mark.slow
def test_the_engine_runs_with_nowhere_to_keep_what_it_compiles(tmp_path):
    package = tmp_path / "fortress"
    unwanted = shutil.ignore_patterns("__pycache__", "web")
    shutil.copytree(ROOT / "backend/fortress", package, ignore=unwanted)
    # A file in each folder's place stops even root.
    for module in list(package.rglob("__init__.py")):
        module.with_name("__pycache__").touch()
    environment = {**os.environ, "HOME": os.devnull, "XDG_CACHE_HOME": os.devnull}
    environment.pop("NUMBA_CACHE_DIR", None)
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM, package],
        cwd=tmp_path,
        env=environment,
        input=ONE_CRATE,
        capture_output=True,
        text=True,
    )
    assert (run.stdout, run.stderr) == ("1\n", "")
