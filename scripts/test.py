"""Run every test. Those that need a program which is missing are skipped, but not in CI."""

from scripts.commands import npm_run, python, run_all

# Playwright leaves an event loop running in its process. The other two are apart for their length.
_APART = ["tests/e2e", "tests/web", "tests/robustness"]

if __name__ == "__main__":
    run_all(
        # The longest first, so that both cores stay busy to the end.
        {
            "browser": python("pytest", "tests/e2e"),
            "Python": python("pytest", *(f"--ignore={folder}" for folder in _APART)),
            "site": python("pytest", "tests/web"),
            "robustness": python("pytest", "tests/robustness"),
            "TypeScript": npm_run("test"),
        }
    )
