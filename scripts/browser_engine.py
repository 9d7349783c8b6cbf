"""Drives the browser's engine in Node, for the tests and the benchmark."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from fortress import Fortress
from scripts.commands import FRONTEND, npm_run

# Takes a task of frontend/tools/engine-server.ts, a fortress, and fields to add to the request.
Ask = Callable[[str, Fortress, dict[str, Any]], Any]


@contextmanager
def browser_engine() -> Iterator[Ask]:
    subprocess.run(npm_run("build:tools"), check=True)
    command = ["node", str(FRONTEND / "dist/engine-server.js")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:
        requests, answers = node.stdin, node.stdout
        assert requests is not None
        assert answers is not None

        def ask(task: str, world: Fortress, fields: dict[str, Any]) -> object:
            request = {"task": task, "fortress": asdict(world), **fields}
            requests.write(json.dumps(request).encode() + b"\n")
            requests.flush()
            return json.loads(answers.readline())

        yield ask
