"""`fortress serve` as a real process on loopback."""

import os
import socket
import subprocess
import sys
import time

import httpx


class Site:
    def __init__(self, folder, command=(sys.executable, "-m", "fortress"), options=(), **settings):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        self._command = [*command, "serve", "--port", str(port), *options]
        self._folder = folder
        self._log = folder / "server.log"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("FORTRESS_")}
        self._environment = {**inherited, "FORTRESS_DATA_DIR": str(folder / "data"), **settings}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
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
        raise AssertionError(f"The site did not start:\n{self._log.read_text()}")

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def get(self, path):
        return httpx.get(self.url + path, trust_env=False).raise_for_status()

    def post(self, path, **body):
        answer = httpx.post(f"{self.url}/api/v1{path}", json=body, trust_env=False, timeout=120)
        return answer.raise_for_status().json()

    def listed(self):
        """Each listed fortress's summary, by its name."""
        return {item["name"]: item for item in self.get("/api/v1/fortresses").json()["items"]}
