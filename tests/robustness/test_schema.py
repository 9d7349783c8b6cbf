"""Schemathesis makes up requests from the OpenAPI description, and sends them to a real server."""

import subprocess
import sys
from pathlib import Path

import pytest

from scripts.local_site import Site
from tests.support.people import PASSWORD
from tests.support.texts import ONE_CRATE

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance"
CHECKS += ",response_schema_conformance"
# So that most requests get past "no such fortress" and "that is not a fortress".
CONFIG = """
[generation]
max-examples = 5
[[operations]]
include-path = "/api/v1/simulations"
generation.max-examples = 40  # so many of its fields must be right before one runs
[dictionaries.ids]
values = ["{id}"]
[dictionaries.texts]
values = ['''{text}''']
[dictionaries.glyphs]
values = ["@", "X"]
[parameters]
"path.id" = {{ dictionary = "ids", probability = 0.7 }}
"body.text" = {{ dictionary = "texts", probability = 0.7 }}
"body.glyph" = {{ dictionary = "glyphs", probability = 0.7 }}
"body.level" = 1
"body.numbers" = {{}}
"""


@pytest.mark.slow
def test_no_request_gets_a_500_or_an_answer_outside_the_schema(tmp_path, postgres_server):
    account = {"username": "fuzzer", "password": PASSWORD}
    with Site(tmp_path, settings={"FORTRESS_DATABASE_URL": postgres_server.new_database()}) as site:
        site.post("/users", **account)
        site.command("admin", "promote", "fuzzer")
        token, example = site.post("/login", **account)["token"], site.listed()["Crates"]["id"]
        (tmp_path / "schemathesis.toml").write_text(CONFIG.format(id=example, text=ONE_CRATE))
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{site.url}/api/v1/openapi.json",
        ]
        options = f"--checks {CHECKS} --phases fuzzing --seed 1 --no-color"
        # These would end its sign-in, or hide the fortress that it works on.
        options += " --exclude-path-regex logout|hide --suppress-health-check all"
        options += " --request-timeout 300"  # the first of each kind of run waits for the compiler
        run = subprocess.run(
            [*command, *options.split(), "--header", f"Authorization: Bearer {token}"],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    assert run.returncode == 0, run.stdout
    assert " 500 " not in site.log
    assert "POST /api/v1/simulations 200" in site.log
