"""Pin every Python dependency in pyproject.toml; with --upgrade, at its newest version.

uv.lock cannot serve, because it records the addresses that it downloaded from.
"""

import json
import re
import subprocess
import sys

from scripts.commands import ROOT

PROJECT = ROOT / "pyproject.toml"
PINS = re.compile(r"^constraint-dependencies = \[.*?^\]", re.MULTILINE | re.DOTALL)
EXPORT = "export --all-extras --all-groups --no-hashes --no-header --no-annotate --no-emit-project"


def write_pins(pins: list[str]) -> None:
    lines = ["constraint-dependencies = [", *(f"  {json.dumps(pin)}," for pin in pins), "]"]
    project = PROJECT.read_text(encoding="utf-8")
    PROJECT.write_text(PINS.sub("\n".join(lines), project), encoding="utf-8")


def main() -> None:
    if "--upgrade" in sys.argv:
        write_pins([])
        subprocess.run(["uv", "lock", "--upgrade"], cwd=ROOT, check=True)
    write_pins(subprocess.check_output(["uv", *EXPORT.split()], cwd=ROOT, text=True).splitlines())


if __name__ == "__main__":
    main()
