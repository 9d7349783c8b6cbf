"""Drives the browser's engine in Node, for the tests and the benchmark."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from tempfile import TemporaryDirectory
from typing import Any

from fortress import Fortress
from scripts.commands import FRONTEND, npm_run

# Takes a task of frontend/tools/engine-server.ts, a fortress, and fields to add to the request.
Ask = Callable[[str, Fortress, dict[str, Any]], Any]


@contextmanager
def built_tool(name: str) -> Iterator[str]:
    """One of frontend/tools. It has a folder of its own, since several may build at once."""
    builds = FRONTEND / "dist"  # from where Node finds the packages
    builds.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=builds) as folder:
        options = "--ssr", f"tools/{name}.ts", "--outDir", folder
        subprocess.run([*npm_run("build:tools"), "--", *options], check=True)
        yield f"{folder}/{name}.js"


@contextmanager
def browser_engine() -> Iterator[Ask]:
    with (
        built_tool("engine-server") as server,
        subprocess.Popen(["node", server], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node,
    ):
        requests, answers = node.stdin, node.stdout
        assert requests is not None
        assert answers is not None

        def ask(task: str, world: Fortress, fields: dict[str, Any]) -> object:
            request = {"task": task, "fortress": asdict(world), **fields}
            requests.write(json.dumps(request).encode() + b"\n")
            requests.flush()
            return json.loads(answers.readline())

        yield ask
