"""Write the browser's API types and the JSON form's schema from the server's, or --check them."""

import json
import subprocess
import sys

from pydantic import TypeAdapter

from fortress import Fortress
from fortress.web.app import create_app
from scripts.commands import FRONTEND, npm

FOLDER = FRONTEND / "src/api"


def typescript() -> bytes:
    description = json.dumps(create_app().openapi()).encode()
    generate = [npm(), "exec", "--", "openapi-typescript", "--default-non-nullable=false"]
    return subprocess.check_output(generate, input=description, cwd=FRONTEND)


def json_schema() -> bytes:
    schema = TypeAdapter(Fortress).json_schema(mode="serialization")
    return json.dumps(schema, indent=2).encode() + b"\n"


def main() -> None:
    for name, content in {"schema.ts": typescript(), "fortress.schema.json": json_schema()}.items():
        if "--check" not in sys.argv:
            (FOLDER / name).write_bytes(content)
        elif (FOLDER / name).read_bytes() != content:
            sys.exit(f"{name} is out of date: run uv run -m scripts.api_types")


if __name__ == "__main__":
    main()
