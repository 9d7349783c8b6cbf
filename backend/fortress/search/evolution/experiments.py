"""Runs a search's trials into a folder, going on from any checkpoints that are there."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from fortress.engine.inputs import initial_stream
from fortress.search.config import Config
from fortress.search.evolution import checkpoints, hillclimb, map_elites, results
from fortress.search.evolution.checkpoints import CHECKPOINT, State
from fortress.search.evolution.executors import Pool
from fortress.search.evolution.hillclimb import Climb
from fortress.search.evolution.map_elites import MapElites
from fortress.search.evolution.results import Summary, Trial
from fortress.search.evolution.space import Space

# These only say how a run is shown, so they may differ when a search goes on.
_NOT_OF_THE_SEARCH = {"seed", "sim_speed", "min_view", "save_log", "log_file", "min_log"}


@dataclass(frozen=True)
class Experiment:
    config: Config
    seed: str
    generations: int  # after the first, which is random
    trials: int
    batch: int
    save_every: int
    folder: Path
    on_progress: Callable[[int], None] = lambda _generations: None

    def __post_init__(self) -> None:
        """No result is ever lost to a slip in the command."""
        if (self._trial_folder(self.trials) / CHECKPOINT).exists():
            raise ValueError(
                f"{self.folder} has more trials: ask for as many, or give another folder"
            )
        for trial in range(self.trials):
            _require_no_other_results(self._trial_folder(trial))

    def climb(self, pool: Pool, *, blind: bool = False) -> Summary:
        """The trials share the pool, since one is a chain of small steps."""
        plan = {"search": "random" if blind else "hillclimb"}
        climbs = [Climb(self.config, seed, self.batch, blind) for seed in self._seeds]
        saved = [self._load(climb.seed, plan) for climb in climbs]
        for until in self._stops():
            before = sum(state.generation for state in saved if state)
            work = partial(_advance, until)
            states = pool.map(work, list(zip(climbs, saved, strict=True)))
            for climb, state in zip(climbs, states, strict=True):
                self._save(climb.seed, plan, state)
            self.on_progress(sum(state.generation for state in states) - before)
            saved = list(states)
        trials = list(map(self._climbed, climbs, states))
        return results.write_experiment(self.folder, plan["search"], trials, hillclimb.HISTORY)

    def illuminate(
        self, pool: Pool, measures: Sequence[str], draw_atlas: results.AtlasPage
    ) -> Summary:
        """Each generation shares the pool, and the trials take turns."""
        plan = {"search": "map-elites", "measures": measures}
        trials = []
        for seed in self._seeds:
            search = MapElites(self.config, seed, self.batch, measures)
            if state := self._load(seed, plan):
                search.restore(state)
            for until in self._stops():
                if search.generation < until:
                    while search.generation < until:
                        search.step(pool)
                        self.on_progress(search.generation > 0)
                    self._save(seed, plan, search.state)
            trials.append(results.write_archive(self._folder_of(seed), search, draw_atlas))
        return results.write_experiment(self.folder, "map-elites", trials, map_elites.HISTORY)

    def _climbed(self, climb: Climb, state: State) -> Trial:
        (genome,), (score,) = state.genomes, state.scores
        best = Space(self.config, once_per_target=False).fortress(genome, "The fittest", climb.seed)
        figures = results.figures_of(
            score.depth, score, len(state.history) * self.batch - self.batch + 1
        )
        figures["unseen_fitness"] = climb.on_unseen_seeds(genome)
        results.write_fortress(self._folder_of(climb.seed) / "best.txt", best)
        return Trial(climb.seed, best, figures, state.history)

    @cached_property
    def _seeds(self) -> dict[str, int]:
        """Each with its trial's number, from 0. The later ones count up from the first."""
        first = initial_stream(self.seed)
        return {self.seed: 0} | {str((first + n) % 2**64): n for n in range(1, self.trials)}

    def _stops(self) -> list[int]:
        return [*range(self.save_every, self.generations, self.save_every), self.generations]

    def _trial_folder(self, trial: int) -> Path:
        """The first trial has the folder itself, so that more can be added later."""
        return self.folder / f"trial-{trial + 1}" if trial else self.folder

    def _folder_of(self, seed: str) -> Path:
        folder = self._trial_folder(self._seeds[seed])
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def _plan(self, seed: str, more: Mapping[str, object]) -> dict[str, object]:
        config = self.config.model_dump(exclude=_NOT_OF_THE_SEARCH)
        return {**more, "seed": seed, "batch": self.batch, **config}

    def _save(self, seed: str, plan: Mapping[str, object], state: State) -> None:
        folder = self._folder_of(seed)
        _require_no_other_results(folder)  # another command may have finished meanwhile
        checkpoints.save(folder / CHECKPOINT, self._plan(seed, plan), state)

    def _load(self, seed: str, plan: Mapping[str, object]) -> State | None:
        path = self._folder_of(seed) / CHECKPOINT
        state = checkpoints.load(path, self._plan(seed, plan))
        if state and state.generation > self.generations:
            raise ValueError(
                f"{path} is already at generation {state.generation:,}:"
                " ask for at least as many, or give another folder"
            )
        self.on_progress(state.generation if state else 0)
        return state


def _require_no_other_results(folder: Path) -> None:
    if (folder / CHECKPOINT).exists():
        return
    for name in results.NAMES:
        if (folder / name).exists():
            raise ValueError(f"{folder} has {name} but no checkpoint: give another folder")


def _advance(until: int, trial: tuple[Climb, State | None]) -> State:
    climb, state = trial
    return climb.advance(state, until)
