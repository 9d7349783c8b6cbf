"""Runs the project's tools and sums up."""

import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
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
    first = next(iter(steps))

    def run(name: str) -> subprocess.CompletedProcess[bytes]:
        # The first shows its progress. The others keep their output until their turn.
        output = None if name == first else subprocess.PIPE
        return subprocess.run(steps[name], cwd=ROOT, stdout=output, stderr=subprocess.STDOUT)

    failed = []
    print(f"── {first}", flush=True)
    with ThreadPoolExecutor(2) as pool:
        for name, done in zip(steps, pool.map(run, steps), strict=True):
            if name != first:
                sys.stdout.buffer.write(f"\n── {name}\n".encode() + done.stdout)
                sys.stdout.flush()
            if done.returncode != 0:
                failed.append(name)
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print(f"\nPassed: {', '.join(steps)}")
