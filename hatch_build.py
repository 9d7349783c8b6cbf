"""Builds the browser's code as part of the package, and packs the migrations into wheels."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrontendHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        _build_frontend(root / "frontend")
        if version != "editable":
            for source in (root / "migrations").rglob("*.py"):
                packed = f"fortress/{source.relative_to(root).as_posix()}"
                build_data["force_include"][str(source)] = packed


def _build_frontend(frontend: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise RuntimeError("Building from source needs Node.js 20.19+ and npm on PATH.")
    # Installing wipes node_modules and is slow, so do it only when the lock file has changed.
    wanted = (frontend / "package-lock.json").read_bytes()
    installed = frontend / "node_modules/.installed-lock.json"
    if not installed.is_file() or installed.read_bytes() != wanted:
        subprocess.run([npm, "ci", "--include=dev"], cwd=frontend, check=True)
        installed.write_bytes(wanted)
    subprocess.run([npm, "run", "build"], cwd=frontend, check=True)
