"""When the browser's code is built, and with which Node.js."""

import json
import os
import re
import subprocess
import tomllib

import pytest

from hatch_build import build_frontend
from tests.support.requirements import ROOT

FRONTEND = ROOT / "frontend"
NPM = """#!/bin/sh
echo "$1" >> ../calls
case "$1" in
  ci) rm -rf node_modules; mkdir node_modules ;;
  run) test ! -e ../broken ;;
esac
"""


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Builds with stand-ins for any version of Node.js and for npm, and says what npm was asked."""
    frontend, calls = tmp_path / "frontend", tmp_path / "calls"
    frontend.mkdir()
    (frontend / "package-lock.json").write_text("{}")
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    def build(version):
        for name, script in {"node": f"#!/bin/sh\necho {version} linux x64", "npm": NPM}.items():
            (tmp_path / name).write_text(script)
            (tmp_path / name).chmod(0o700)
        calls.write_text("")
        build_frontend(frontend)
        return calls.read_text().split()

    return build


@pytest.mark.parametrize("version", ["18.20.4", "20.18.3", "21.7.3", "22.0.0", "22.11.0"])
def test_a_node_that_cannot_build_is_refused_by_name_and_another_mends_it(build, version):
    with pytest.raises(RuntimeError, match=f"22.12 or newer. The one on PATH is Node.js {version}"):
        build(version)
    assert build("22.12.0") == ["ci", "run"]


def test_packages_are_installed_again_only_for_another_node_or_lock_file(build, tmp_path):
    assert build("20.19.0") == ["ci", "run"]
    assert build("20.19.0") == ["run"]
    assert build("24.1.0") == ["ci", "run"]
    (tmp_path / "frontend/package-lock.json").write_text("{ }")
    assert build("24.1.0") == ["ci", "run"]


def test_an_install_that_never_built_is_not_trusted(build, tmp_path):
    (tmp_path / "broken").touch()
    with pytest.raises(subprocess.CalledProcessError):
        build("22.12.0")
    (tmp_path / "broken").unlink()
    assert build("22.12.0") == ["ci", "run"]


def test_we_ask_for_the_node_that_vite_does():
    packages = json.loads((FRONTEND / "package-lock.json").read_bytes())["packages"]
    ours = json.loads((FRONTEND / "package.json").read_bytes())
    assert ours["engines"] == packages["node_modules/vite"]["engines"]


def test_a_change_to_any_file_that_the_build_reads_makes_uv_build_again():
    keys = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["uv"]["cache-keys"]
    watched = {file.resolve() for key in keys for file in ROOT.glob(key["file"])}
    named = {
        (source.parent / path).resolve()
        for source in (FRONTEND / "src").rglob("*")
        if source.suffix in (".ts", ".tsx", ".css") and ".test." not in source.name
        for path in re.findall(r'"(\.\./[^"?]+)["?]', source.read_text("utf-8"))
    }
    read = {file for file in named if file.is_file()}
    assert (ROOT / "backend/fortress/model/edits/behaviours.json").resolve() in read
    assert read - watched == set()
