"""Runs the project's tools one after another, and sums up."""

import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).parents[1]
FRONTEND = ROOT / "frontend"


def npm() -> str:
    return shutil.which("npm") or sys.exit("This needs Node.js 20.19+ and npm on PATH.")


def python(module: str, *arguments: str) -> list[str]:
    return [sys.executable, "-m", module, *arguments]


def npm_run(script: str) -> list[str]:
    return [npm(), "run", "--silent", "--prefix", str(FRONTEND), script]


def run_all(steps: Mapping[str, Sequence[str]]) -> None:
    """Run every step, even after one fails, and exit 1 if any did."""
    failed = []
    for name, command in steps.items():
        print(f"\n── {name}", flush=True)
        if subprocess.run(command, cwd=ROOT, check=False).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print(f"\nPassed: {', '.join(steps)}")
