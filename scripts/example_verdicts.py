"""Solve every level of the example games, and write the verdicts that the site bundles."""

import fortress
from fortress.examples import load_examples
from fortress.model.fortress import Fortress
from fortress.search.solver.solution import Solution
from fortress.web.solutions.bundled import FILE, FORM, GameVerdicts
from fortress.web.solutions.service import MOST_STATES, fingerprint_of


def example_games() -> dict[str, Fortress]:
    return {stem: world for stem, world in load_examples().items() if world.playable}


def verdicts_on(world: Fortress) -> GameVerdicts:
    levels = range(1, world.level_count + 1)
    return GameVerdicts(fingerprint_of(world), [verdict_on(world, level) for level in levels])


def verdict_on(world: Fortress, level: int) -> Solution:
    """With the site's budget of states but no limit on time, so that every machine agrees."""
    return fortress.solve(world, states=MOST_STATES, level=level)


def main() -> None:
    verdicts = {stem: verdicts_on(world) for stem, world in example_games().items()}
    FILE.write_bytes(FORM.dump_json(verdicts, indent=1) + b"\n")


if __name__ == "__main__":
    main()
