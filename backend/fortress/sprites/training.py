"""Teaches the generator to fill in a sprite's hidden pixels, given a name for it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.neural_network import MLPClassifier

from fortress.model.looks import Sprite
from fortress.sprites.drawings import Drawing
from fortress.sprites.encoder import Encoder, Vectors
from fortress.sprites.generator import Generator, inputs_for
from fortress.sprites.grids import COLOURS, HIDDEN, INKS, grid_of, one_hot
from fortress.work import Work

_SAMPLES = 4000  # in a round, however many sprites there are
_HIDDEN_UNITS = 512, 512
_PAINTED = 0.1  # the share that are given another main colour, and named for it
_BLANK = 0.25  # the share that have every pixel hidden
_BLUR = 0.04  # added to a name's vector, so that those near it give much the same
_MOST_FROM_THE_SITE = 0.3  # of the samples, so that no flood of scribbles can spoil it


class Example(NamedTuple):
    names: Sequence[str]  # its own first
    sprite: Sprite


def train(
    encoder: Encoder,
    drawings: Sequence[Drawing],
    published: Sequence[Example],
    rounds: int,
) -> Work[Generator]:
    examples = [*(Example((one.name, *one.tags), one.sprite) for one in drawings), *published]
    course = _Course(encoder, examples, len(drawings))
    network = MLPClassifier(_HIDDEN_UNITS, random_state=0)
    for number in range(rounds):
        yield number / rounds
        inputs, wanted = course.samples()
        network.partial_fit(inputs, wanted, classes=range(wanted.shape[1]))
    layers = [*zip(network.coefs_, network.intercepts_, strict=True)]
    names = [one.name for one in drawings]
    return Generator(
        encoder, layers, names, course.meanings[course.firsts[: len(names)]], course.inks
    )


class _Course:
    def __init__(self, encoder: Encoder, examples: Sequence[Example], bundled: int) -> None:
        self._rng = np.random.default_rng(0)
        self.meanings = encoder.encode([name for one in examples for name in one.names])
        self._counts = np.array([len(one.names) for one in examples])
        self.firsts = np.cumsum(self._counts) - self._counts
        grids = [grid_of(one.sprite) for one in examples]
        self.inks = np.array([one.inks for one in grids])
        self._colours = np.array([one.colours for one in grids])
        self._paints = self._rng.integers(len(COLOURS), size=(bundled, 3))
        painted = zip(examples, self._paints, strict=False)
        self._painted = encoder.encode(
            [f"{COLOURS[paint]} {one.names[0]}" for one, paints in painted for paint in paints]
        ).reshape(bundled, 3, -1)
        others = len(examples) - bundled
        share = min(others / len(examples), _MOST_FROM_THE_SITE)
        self._odds = np.repeat([(1 - share) / bundled, share / max(others, 1)], [bundled, others])

    def samples(self) -> tuple[Vectors, Vectors]:
        """The network's inputs, and the outputs that are wanted."""
        rng = self._rng
        chosen = rng.choice(len(self._odds), _SAMPLES, p=self._odds)
        # Its own name half of the time, and otherwise any.
        places = rng.integers(self._counts[chosen]) * rng.integers(2, size=_SAMPLES)
        meanings, colours = self.meanings[self.firsts[chosen] + places], self._colours[chosen]
        painted = np.flatnonzero((rng.random(_SAMPLES) < _PAINTED) & (chosen < len(self._paints)))
        paints = chosen[painted], rng.integers(3, size=len(painted))
        meanings[painted], colours[painted, 0] = self._painted[paints], self._paints[paints]
        meanings += _BLUR * rng.standard_normal(meanings.shape, np.float32)
        inks = self.inks[chosen]
        shown = rng.uniform(-_BLANK / (1 - _BLANK), 1, (_SAMPLES, 1))
        partial = np.where(rng.random(inks.shape) < shown, inks, HIDDEN)
        wanted = np.hstack([one_hot(inks, INKS), one_hot(colours, len(COLOURS))])
        return inputs_for(meanings, partial), wanted
