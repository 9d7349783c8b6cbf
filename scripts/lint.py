"""Run every static check."""

import shutil

from scripts.commands import npm_run, python, run_all

if __name__ == "__main__":
    run_all(
        {
            "ruff": python("ruff", "check"),
            "ruff format": python("ruff", "format", "--check"),
            "mypy": python("mypy"),
            "import-linter": [shutil.which("lint-imports") or "lint-imports"],
            "API types": python("scripts.api_types", "--check"),
            "Biome": npm_run("lint"),
            "tsc": npm_run("typecheck"),
        }
    )
