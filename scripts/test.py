"""Run the tests. Those that need a program which is missing are skipped, but not in CI."""

from argparse import ArgumentParser

from scripts.commands import npm_run, python, run_all

# Playwright leaves an event loop running in its process. The other two are apart for their length.
_BROWSER, _SITE, _ROBUSTNESS = "tests/e2e", "tests/web", "tests/robustness"


def _all_but(*folders: str) -> list[str]:
    return [f"--ignore={folder}" for folder in folders]


def _usual_steps() -> dict[str, list[str]]:
    """The longest first, so that both cores stay busy to the end."""
    quick = "pytest", "-m", "not slow"
    return {
        "browser": python("pytest", _BROWSER),
        "Python": python(*quick, *_all_but(_BROWSER, _SITE, _ROBUSTNESS)),
        "site": python(*quick, _SITE),
        "robustness": python(*quick, _ROBUSTNESS),
        "TypeScript": npm_run("test"),
    }


def _slow_steps() -> dict[str, list[str]]:
    slow = "pytest", "-m", "slow"
    fuzzing = f"{_ROBUSTNESS}/test_fuzzing.py", f"{_ROBUSTNESS}/test_schema.py"
    return {
        "fuzzing": python(*slow, *fuzzing),
        "other slow tests": python(*slow, *_all_but(_BROWSER, *fuzzing)),
    }


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="run just the tests marked as slow")
    run_all(_slow_steps() if parser.parse_args().slow else _usual_steps())
