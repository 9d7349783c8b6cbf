"""Write the browser's API types from the server's OpenAPI description, or --check them."""

import json
import subprocess
import sys

from fortress.web.app import create_app
from scripts.commands import FRONTEND, npm

SCHEMA = FRONTEND / "src/api/schema.ts"


def main() -> None:
    description = json.dumps(create_app().openapi()).encode()
    generate = [npm(), "exec", "--", "openapi-typescript", "--default-non-nullable=false"]
    types = subprocess.check_output(generate, input=description, cwd=FRONTEND)
    if "--check" not in sys.argv:
        SCHEMA.write_bytes(types)
    elif SCHEMA.read_bytes() != types:
        sys.exit(f"{SCHEMA.name} is out of date: run uv run -m scripts.api_types")


if __name__ == "__main__":
    main()
