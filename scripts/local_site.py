"""`fortress serve` as a real process on loopback, for the tests and the benchmarks."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import httpx

# No proxy, and no certificates, which are slow to load and of no use on loopback.
_PLAIN: dict[str, Any] = {"trust_env": False, "verify": False, "timeout": 120}


class Site:
    def __init__(
        self,
        folder: Path,
        *,
        command: Sequence[str | Path] = (sys.executable, "-m", "fortress"),
        options: Sequence[str] = (),
        settings: dict[str, str] | None = None,
    ) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        self._program = command
        self._command = [*command, "serve", "--port", str(port), *options]
        self._folder = folder
        self._log = folder / "server.log"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("FORTRESS_")}
        self._environment = {
            **inherited,
            "FORTRESS_DATA_DIR": str(folder / "data"),
            "FORTRESS_RATE_LIMITS": "off",
            **(settings or {}),
        }

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                self._command, env=self._environment, cwd=self._folder, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                self.get("/healthz")
                return
            except httpx.TransportError:
                time.sleep(0.05)
        self.stop()
        raise RuntimeError(f"The site did not start:\n{self.log}")

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def log(self) -> str:
        return self._log.read_text(encoding="utf-8")

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait()

    def kill(self) -> None:
        """As a power cut would, with no time to finish anything."""
        self._process.kill()
        self._process.wait()

    def command(self, *arguments: str) -> str:
        """What another of the commands prints, on this site's database."""
        command = [*self._program, *arguments]
        return subprocess.check_output(command, env=self._environment, encoding="utf-8")

    def get(self, path: str) -> httpx.Response:
        return httpx.get(self.url + path, **_PLAIN).raise_for_status()

    def post(self, path: str, **body: object) -> dict[str, Any]:
        answer = httpx.post(f"{self.url}/api/v1{path}", json=body, **_PLAIN)
        return dict(answer.raise_for_status().json())

    def stream(self, path: str, **body: object) -> list[dict[str, Any]]:
        answer = httpx.post(f"{self.url}/api/v1{path}", json=body, **_PLAIN)
        return list(map(json.loads, answer.raise_for_status().iter_lines()))

    def listed(self) -> dict[str, dict[str, Any]]:
        """Each listed fortress's summary, by its name."""
        return {item["name"]: item for item in self.get("/api/v1/fortresses").json()["items"]}
