"""Builds the browser's code as part of the package, and packs the migrations into wheels."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_NEEDS = "Building from source needs Node.js 20 from 20.19, or 22.12 or newer"
_DESCRIBE_NODE = "[process.versions.node, process.platform, process.arch].join(' ')"


class FrontendHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        build_frontend(root / "frontend")
        if version != "editable":
            for source in (root / "migrations").rglob("*.py"):
                packed = f"fortress/{source.relative_to(root).as_posix()}"
                build_data["force_include"][str(source)] = packed


def build_frontend(frontend: Path) -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        raise RuntimeError(f"{_NEEDS}, and npm, on PATH.")
    described = subprocess.check_output([node, "--print", _DESCRIBE_NODE], text=True)
    _check_node(described.split()[0])
    # Installing wipes node_modules and is slow, so do it only when something has changed.
    # npm picks native packages to suit the Node.js that runs it, so another one is a change.
    wanted = described.encode() + (frontend / "package-lock.json").read_bytes()
    installed = frontend / "node_modules/.installed-for"
    is_stale = not installed.is_file() or installed.read_bytes() != wanted
    if is_stale:
        subprocess.run([npm, "ci", "--include=dev"], cwd=frontend, check=True)
    subprocess.run([npm, "run", "build"], cwd=frontend, check=True)
    if is_stale:
        installed.write_bytes(wanted)  # last, since npm can leave a package out and still succeed


def _check_node(version: str) -> None:
    """The range is Vite's, as `engines` in frontend/package.json repeats it."""
    release = tuple(map(int, version.split(".")[:2]))
    if not ((20, 19) <= release < (21, 0) or release >= (22, 12)):
        raise RuntimeError(f"{_NEEDS}. The one on PATH is Node.js {version}.")
