import os
import subprocess
import sys

import pytest

from tests.support.requirements import ROOT

FILES = 1000


@pytest.mark.slow
def test_no_file_crashes_or_hangs_the_reader_or_makes_an_engine_read_out_of_bounds():
    command = [sys.executable, "-m", "tests.robustness.fuzzing", str(FILES)]
    checked = {**os.environ, "NUMBA_BOUNDSCHECK": "1"}
    run = subprocess.run(
        command, cwd=ROOT, env=checked, capture_output=True, text=True, timeout=600
    )
    assert run.returncode == 0, run.stderr
    assert 0.1 * FILES < int(run.stdout) < 0.9 * FILES
