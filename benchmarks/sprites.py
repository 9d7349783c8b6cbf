"""Trains the sprite generator with a fifth of the library held out, and sets blind tests.

Each test is two numbered sheets, and four names for each number. Its key lies beside its folder.
"""

import argparse
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.startup import timed
from fortress.model.looks import Sprite
from fortress.search.partner.suggesting.sprites import suggest_sprites
from fortress.sprites.drawings import Drawing, library
from fortress.sprites.encoder import encoder_from_hub
from fortress.sprites.generator import Generator
from fortress.sprites.training import train
from fortress.work import finish
from scripts.sprite_sheet import contact_sheet

_BLANK = Sprite(("black",), ("." * 8,) * 8)
_TESTED = 100
_ON_A_SHEET = 50


def set_blind_test(folder: Path, named: Sequence[Drawing], sprites: Sequence[Sprite]) -> None:
    """The three wrong names are of the same kind, such as three other animals."""
    folder.mkdir(parents=True, exist_ok=True)
    rng = random.Random(0)
    numbered = [(str(number), sprite) for number, sprite in enumerate(sprites, start=1)]
    for first in range(0, len(numbered), _ON_A_SHEET):
        contact_sheet(numbered[first : first + _ON_A_SHEET]).save(folder / f"from-{first + 1}.png")
    lines = []
    for number, one in enumerate(named, start=1):
        # Or else the nearest sprite could have its own name on offer.
        others = [it for it in library() if it.kind == one.kind and it != one]
        wrong = rng.sample([it.name for it in others if it.sprite != sprites[number - 1]], 3)
        lines.append(f"{number} {' | '.join(sorted([one.name, *wrong]))}\n")
    (folder / "choices.txt").write_text("".join(lines), "utf-8")
    folder.with_suffix(".key").write_text("".join(f"{one.name}\n" for one in named), "utf-8")


def first_drawn(generator: Generator, name: str) -> Sprite:
    """Rolled again while it gives only copies. If it never gives another, the judge must guess."""
    return next((one for seed in range(20) for one in generator.draw(name, 1, seed)), _BLANK)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=100)
    options = parser.parse_args()
    held_out = random.Random(0).sample(library(), _TESTED)
    unseen = {one.name.lower() for one in held_out}
    taught = [
        Drawing(one.name, one.kind, tuple(tag for tag in one.tags if tag not in unseen), one.sprite)
        for one in library()
        if one not in held_out
    ]
    encoder, start = encoder_from_hub(), time.monotonic()
    generator = finish(train(encoder, taught, (), options.rounds))
    print(f"Training took {time.monotonic() - start:.0f} s.")
    times = [
        timed(partial(suggest_sprites, f"odd {name}", None, "1", (), generator)) for name in unseen
    ]
    print(
        f"Twelve suggestions: median {1000 * median(times):.0f} ms, most {1000 * max(times):.0f}."
    )

    unchecked = replace(generator, taught=generator.taught[:0])
    raw = [sprite for one in held_out for sprite in unchecked.draw(one.name, 5, seed=0)]
    copies = sum(not generator.is_new(sprite) for sprite in raw)
    print(f"Before copies are left out, {copies} of {len(raw)} are copies.")
    generated = [first_drawn(generator, one.name) for one in held_out]
    nearest = [generator.nearest(one.name, 1)[0].sprite for one in held_out]
    tests = {
        "library": [one.sprite for one in held_out],
        "generated": generated,
        "nearest": nearest,
    }
    for name, sprites in tests.items():
        set_blind_test(options.folder / name, held_out, sprites)


if __name__ == "__main__":
    main()
