"""What some tests need from the machine."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests/data"
CONFORMANCE = ROOT.parent / "shared/conformance"

needs_published = pytest.mark.skipif(
    not CONFORMANCE.is_dir(), reason="the authors' published files are not beside the checkout"
)


def missing(program, tests):
    """Skip the test, saying why. In CI nothing may be missing."""
    reason = f"{program} is not installed, so {tests} did not run"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
