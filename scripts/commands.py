"""Runs the project's tools and sums up."""

import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import compress
from pathlib import Path

ROOT = Path(__file__).parents[1]
FRONTEND = ROOT / "frontend"


def npm() -> str:
    return shutil.which("npm") or sys.exit("This needs Node.js and npm on PATH.")


def python(module: str, *arguments: str) -> list[str]:
    return [sys.executable, "-m", module, *arguments]


def npm_run(script: str) -> list[str]:
    return [npm(), "run", "--silent", "--prefix", str(FRONTEND), script]


def run_all(steps: Mapping[str, Sequence[str]]) -> None:
    """Run every step, two at a time and even after one fails, and exit 1 if any did."""

    def fails(name: str) -> bool:
        print(f"\n── {name}", flush=True)
        # Side by side, each keeps its output until it is done.
        done = subprocess.run(
            steps[name], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        sys.stdout.buffer.write(f"\n── {name} is done\n".encode() + done.stdout)
        sys.stdout.flush()
        return done.returncode != 0

    with ThreadPoolExecutor(2) as pool:
        failed = list(compress(steps, pool.map(fails, steps)))
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print(f"\nPassed: {', '.join(steps)}")
