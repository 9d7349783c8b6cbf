"""Whether the lab's worlds evolve, beside their controls, and how fast. The tests use this too."""

import time
from statistics import fmean, median

import numpy as np

from fortress.lab.creatures import Creatures, trail_score
from fortress.lab.kernel.anatomy import GENES
from fortress.lab.settings import MOST_FOOD, MOST_STEPS, CreaturesSetup, TagSetup
from fortress.lab.tag import Tag

SEEDS = "01234"
SUSTAINED_STEPS = 16_000


def tag(seed: str = "0", **settings: object) -> Tag:
    return Tag(TagSetup.model_validate({"seed": seed, "settings": settings}))


def creatures(seed: str = "0", *changes: object, **settings: object) -> Creatures:
    run = {"seed": seed, "settings": settings, "changes": changes}
    return Creatures(CreaturesSetup.model_validate(run))


def tag_errors(**settings: object) -> tuple[float, float]:
    """The predators' and the prey's, after 10,000 steps."""
    ecosystems = [tag(seed, **settings) for seed in SEEDS]
    for ecosystem in ecosystems:
        ecosystem.advance_to(10_000)
    predators, prey = (
        fmean(ecosystem.summary()[name] or 0 for ecosystem in ecosystems)
        for name in ("predator_error", "prey_error")
    )
    return predators, prey


def foragers(**settings: object) -> list[Creatures]:
    """After 50 generations with no mating."""
    ecosystems = [creatures(seed, staging=10_000, **settings) for seed in SEEDS]
    for ecosystem in ecosystems:
        while ecosystem.biome.state["generation"] <= 50:
            ecosystem.advance_to(ecosystem.step + 50)
    return ecosystems


def sustained(steps: int, **settings: object) -> list[Creatures]:
    """Those that went so many steps with no reload, within 100,000."""
    ecosystems = []
    for ecosystem in (creatures(seed, **settings) for seed in SEEDS):
        while ecosystem.step < 100_000 and ecosystem.steps_since_reload < steps:
            ecosystem.advance_to(ecosystem.step + 100)
        ecosystems += [ecosystem] * (ecosystem.steps_since_reload >= steps)
    return ecosystems


def random_score() -> float:
    return trail_score(np.random.default_rng(0).integers(256, size=(500, GENES), dtype=np.uint8))


def cpu_seconds(ecosystem: Tag | Creatures, steps: int) -> float:
    start = time.process_time()
    ecosystem.advance_to(steps)
    return time.process_time() - start


def main() -> None:
    print("Tag, predators and prey: {:.0f} and {:.0f} degrees".format(*tag_errors()))
    print("  with no selection: {:.0f} and {:.0f}".format(*tag_errors(selection=False)))
    print(f"Pellets eaten by random genomes: {random_score():.1f}")
    free = foragers()
    print(f"  by foragers: {fmean(ecosystem.benchmark() for ecosystem in free):.1f}")
    print(f"  by the same, blinded: {fmean(one.benchmark(blind=True) for one in free):.1f}")
    for name, value in (("wiring", "layered"), ("selection", False)):
        score = fmean(ecosystem.benchmark() for ecosystem in foragers(**{name: value}))
        print(f"  with {name}={value}: {score:.1f}")
    ecosystems = sustained(SUSTAINED_STEPS)
    depth, score = (
        fmean(w.summary()[n] or 0 for w in ecosystems) for n in ("lineage_depth", "benchmark_score")
    )
    print(f"Sustained: {len(ecosystems)} of 5, depth {depth:.0f}, score {score:.1f}")
    print(f"  in the circular mode: {len(sustained(SUSTAINED_STEPS, energy='circular'))}")
    print(f"  even for 4,000 steps with heredity broken: {len(sustained(4000, birth_mutation=1))}")
    speed = median(20_000 / cpu_seconds(tag(seed), 20_000) for seed in SEEDS)
    print(f"Tag: {speed:,.0f} steps a second")
    timed = [(ecosystem, cpu_seconds(ecosystem, 60_000)) for ecosystem in map(creatures, SEEDS)]
    rate = median(ecosystem.biome.state["turns"] / seconds for ecosystem, seconds in timed)
    print(f"Creatures: {rate:,.0f} creature-steps a second")
    feast = {"step": 0, "habitat": {"food": MOST_FOOD, "growth": 2}}
    for ecosystem in (tag(predators=100, prey=150, side=80), creatures("0", feast, population=150)):
        seconds = cpu_seconds(ecosystem, MOST_STEPS)
        print(f"All of the largest {type(ecosystem).__name__}: {seconds:.0f} s")


if __name__ == "__main__":
    main()
