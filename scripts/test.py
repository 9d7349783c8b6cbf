"""Run every test. Those that need a program which is missing are skipped, but not in CI."""

from scripts.commands import npm_run, python, run_all

if __name__ == "__main__":
    run_all(
        {
            "Python": python("pytest", "--ignore=tests/e2e", "--ignore=tests/web"),
            # Apart, since Playwright leaves an event loop running in its process.
            "browser": python("pytest", "tests/e2e"),
            # Apart, so that both cores stay busy to the end.
            "site": python("pytest", "tests/web"),
            "TypeScript": npm_run("test"),
        },
        at_once=2,
    )
