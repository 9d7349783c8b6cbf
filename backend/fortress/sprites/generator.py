"""Draws sprites for a name, and finds the library's that are nearest to it in meaning.

As in Merino et al.'s Five-Dollar Model, a sentence's vector and noise go in, and a colour for each
pixel comes out. This one draws in a few rounds, and sees in each what it has drawn so far.
"""

import io
from dataclasses import dataclass
from itertools import islice
from typing import Self

import numpy as np
from numpy.typing import NDArray

from fortress.model.looks import Sprite
from fortress.sprites.drawings import Drawing, library
from fortress.sprites.encoder import Encoder, Vectors
from fortress.sprites.grids import COLOURS, HIDDEN, INKS, PIXELS, Grid, grid_of, one_hot, sprite_of

_MEANING_WEIGHT = 8  # a vector's numbers are small beside the pixels' ones
_ROUNDS = 6
_TEMPERATURE = 0.5
_FEWEST_PIXELS = 10
_TRIES = 40
NEARLY = 4  # one that differs from another in no more pixels is a copy of it

Layer = tuple[Vectors, Vectors]  # weights and biases


@dataclass(frozen=True, eq=False)
class Generator:
    encoder: Encoder
    layers: list[Layer]
    names: list[str]  # of the library's sprites that it knows
    meanings: Vectors  # [name]
    taught: NDArray[np.int64]  # [sprite, pixel]: the inks of all that it has seen

    def nearest(self, name: str, count: int) -> list[Drawing]:
        drawings = {one.name: one for one in library()}
        order = np.argsort(-self.meanings @ self.encoder.encode([name])[0])
        return [drawings[self.names[at]] for at in order if self.names[at] in drawings][:count]

    def draw(self, name: str, count: int, seed: int) -> list[Sprite]:
        """Perhaps fewer. None is a copy, which would pass off someone's work as generated."""
        rng = np.random.default_rng(seed)
        meanings = self.encoder.encode([name]).repeat(_TRIES, axis=0)
        inks = np.full((len(meanings), PIXELS), HIDDEN)
        turns = rng.integers(_ROUNDS, size=inks.shape)
        for turn in range(_ROUNDS):
            pixels, _ = self._odds(meanings, inks)
            noise = rng.gumbel(size=pixels.shape) * _TEMPERATURE
            inks = np.where(turns == turn, (pixels + noise).argmax(axis=2), inks)
        pixels, colours = self._odds(meanings, inks)
        # A last look clears stray pixels. Those that it is surest of are the cleanest.
        surest = np.argsort(-pixels.max(axis=2).sum(axis=1))
        grids = (Grid(pixels[at].argmax(axis=1), colours[at].argmax(axis=1)) for at in surest)
        sprites = (sprite_of(one) for one in grids if np.count_nonzero(one.inks) >= _FEWEST_PIXELS)
        return [*islice(filter(self.is_new, dict.fromkeys(sprites)), count)]

    def is_new(self, sprite: Sprite) -> bool:
        return bool(((self.taught != grid_of(sprite).inks).sum(axis=1) > NEARLY).all())

    def weights(self) -> bytes:
        """All but the encoder. It holds only numbers and text, with no pickles."""
        file = io.BytesIO()
        parts = [part for layer in self.layers for part in layer]
        np.savez(file, *parts, names=self.names, meanings=self.meanings, taught=self.taught)
        return file.getvalue()

    @classmethod
    def of(cls, encoder: Encoder, weights: bytes) -> Self:
        with np.load(io.BytesIO(weights), allow_pickle=False) as saved:
            parts = [saved[f"arr_{number}"] for number in range(len(saved) - 3)]
            layers = [*zip(parts[::2], parts[1::2], strict=True)]
            return cls(encoder, layers, saved["names"].tolist(), saved["meanings"], saved["taught"])

    def _odds(self, meanings: Vectors, inks: NDArray[np.int64]) -> tuple[Vectors, Vectors]:
        """As logarithms: [sample, pixel, ink], and [sample, ink - 1, colour]."""
        signals = inputs_for(meanings, inks)
        for weights, biases in self.layers[:-1]:
            signals = np.maximum(signals @ weights + biases, 0)
        weights, biases = self.layers[-1]
        odds = -np.logaddexp(0, -(signals @ weights + biases))
        pixels, colours = np.split(odds, [PIXELS * INKS], axis=1)
        return pixels.reshape(-1, PIXELS, INKS), colours.reshape(-1, INKS - 1, len(COLOURS))


def inputs_for(meanings: Vectors, inks: NDArray[np.int64]) -> Vectors:
    return np.hstack([meanings * _MEANING_WEIGHT, one_hot(inks, INKS)], dtype=np.float32)
