"""Predators and prey that coevolve their steering, after Schoon Ha and Greg Turk."""

import math
from typing import ClassVar

import numpy as np

from fortress.compiling.records import Record
from fortress.lab.ecosystem import SAMPLE_STEPS, Ecosystem, Row, initial_state, new_record, rounded
from fortress.lab.kernel import programs, tag
from fortress.lab.program_text import spell
from fortress.lab.settings import TagSetup
from fortress.lab.snapshots import Agent, TagSnapshot

# Places all round an agent, as far as it can see.
_GRID = np.linspace(-0.9, 0.9, 10)
_FIELD = np.array([(ahead, left) for ahead in _GRID for left in _GRID if ahead**2 + left**2 <= 1])
_LAST_STEPS = 500  # over which a summary's errors are taken


class Tag(Ecosystem[TagSetup, TagSnapshot]):
    CHARTS: ClassVar = {
        "degrees off the best course": ("predator_error", "prey_error"),
        "mean age of prey": ("prey_age",),
        "captures in 100 steps": ("captures",),
    }

    def __init__(self, setup: TagSetup) -> None:
        super().__init__(setup)
        settings = setup.settings
        rules = new_record(tag.RULES, **settings.model_dump(exclude={"predators", "prey"}))
        predators, prey = (
            tag.Team(
                np.zeros(size, tag.AGENT), np.zeros(size, programs.PROGRAM), new_record(tag.ERROR)
            )
            for size in (settings.predators, settings.prey)
        )
        self.arena = tag.Arena(
            rules,
            initial_state(tag.STATE, setup.seed),
            predators,
            prey,
            np.zeros(programs.MOST_WORDS),
        )
        tag.start(self.arena)

    def summary(self) -> dict[str, float | None]:
        return self.means(slice(-_LAST_STEPS // SAMPLE_STEPS, None))

    def snapshot(self, watch: int | None) -> TagSnapshot:
        predators, prey = (
            rounded(np.column_stack([team.agents[name] for name in ("x", "y", "heading")]))
            for team in (self.arena.predators, self.arena.prey)
        )
        watched = None
        if watch is not None and watch <= len(predators) + len(prey):
            watched = self._agent(watch)
        return TagSnapshot(self.step, predators, prey, watched)

    def _agent(self, id_: int) -> Agent:
        team = self.arena.predators
        number = id_ - 1
        sight = self.setup.settings.predator_sight
        if number >= len(team.agents):
            number -= len(team.agents)
            team = self.arena.prey
            sight = tag.PREY_SIGHT
        program = team.programs[number]
        turns = np.zeros(len(_FIELD))
        programs.steer_at(program, _FIELD * (sight / tag.PREY_SIGHT), self.arena.stack, turns)
        field = rounded(np.column_stack([_FIELD * sight, np.angle(np.exp(1j * turns))]))
        return Agent(id_, int(team.agents[number]["age"]), sight, spell(program), field)

    def _advance(self, steps: int) -> None:
        tag.advance(self.arena, steps)

    def _sample(self) -> Row:
        state = self.arena.state
        predators, prey = self.arena.predators, self.arena.prey
        captures = int(state["captures"])
        state["captures"] = 0
        age = float(prey.agents["age"].mean())
        return (
            _mean_error(predators.error),
            _mean_error(prey.error),
            age,
            captures * 100 / SAMPLE_STEPS,
        )


def _mean_error(error: Record) -> float | None:
    """In degrees, since it was last asked for, if any enemy was seen."""
    total, count = error.item()
    error["total"] = error["count"] = 0
    return math.degrees(total / count) if count else None
