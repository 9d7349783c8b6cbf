"""A creature senses the nearest thing, thinks, and sets its course."""

import math

from fortress.compiling.jit import inlined
from fortress.compiling.records import Record
from fortress.lab.kernel.anatomy import (
    CAPACITY,
    FIRST_COLOUR,
    FIRST_SIGNAL,
    INPUTS,
    LIFETIME,
    NEURONS,
    OUTPUTS,
    SOURCES,
    Activity,
)
from fortress.lab.kernel.genes import scaled
from fortress.lab.kernel.maths import clamped, direction, squashed, uniform, wrapped
from fortress.lab.kernel.surroundings import Place, gap

Colour = tuple[float, float, float]

GREEN = (0.0, 1.0, 0.0)
BLUE = (0.0, 0.0, 1.0)
_NOISE = 0.02
_SHARPEST_TURN = 0.5
_STEEPEST = 1.4
_AHEAD, _LEFT, _UP, _RED, _GREEN, _BLUE, _ENERGY, _AGE = range(INPUTS)
_YAW, _PITCH, _THROTTLE, _BRAKE, _FIRST_ACTIVITY = range(5)


@inlined
def capacity(me: Record) -> float:
    return float(CAPACITY * me.size)


@inlined
def colour_of(it: Record) -> Colour:
    first = FIRST_SIGNAL if it.activity == Activity.SIGNAL else FIRST_COLOUR
    red, green, blue = it.genes[first], it.genes[first + 1], it.genes[first + 2]
    return scaled(red, 0.0, 1.0), scaled(green, 0.0, 1.0), scaled(blue, 0.0, 1.0)


@inlined
def sense(state: Record, me: Record, here: Place, there: Place, colour: Colour) -> None:
    """The way to a thing, as ahead, left and up; its colour; and its own energy and age."""
    signals = me.signals
    away = math.sqrt(gap(here, there))
    seen = 1.0 if 0 < away <= me.sight else 0.0
    scale = 1 / away if seen else 0.0
    dx, dy, dz = (
        (there[0] - here[0]) * scale,
        (there[1] - here[1]) * scale,
        (there[2] - here[2]) * scale,
    )
    (cos_yaw, sin_yaw), (cos_pitch, sin_pitch) = direction(me.yaw), direction(me.pitch)
    level = dx * cos_yaw + dy * sin_yaw
    signals[_AHEAD] = level * cos_pitch + dz * sin_pitch
    signals[_LEFT] = dy * cos_yaw - dx * sin_yaw
    signals[_UP] = dz * cos_pitch - level * sin_pitch
    for channel in range(3):
        signals[_RED + channel] = colour[channel] * seen
    signals[_ENERGY] = me.energy / capacity(me)
    signals[_AGE] = me.age / LIFETIME
    for place in range(INPUTS):
        signals[place] += uniform(state, -_NOISE, _NOISE)


@inlined
def think(me: Record) -> None:
    """Neurons fire in order, so one that reads itself or a later one reads the last step's."""
    signals = me.signals
    for neuron in range(NEURONS):
        total = -me.thresholds[neuron]
        for way in range(neuron * SOURCES, (neuron + 1) * SOURCES):
            total += me.weights[way] * signals[me.sources[way]]
        signals[INPUTS + neuron] = squashed(total)
    strongest = _FIRST_ACTIVITY
    for output in range(_FIRST_ACTIVITY + 1, OUTPUTS):
        if _output(me, output) > _output(me, strongest):
            strongest = output
    me.activity = strongest - _FIRST_ACTIVITY


@inlined
def set_course(me: Record, here: Place) -> Place:
    """Where its step would end."""
    me.yaw = wrapped(me.yaw + _SHARPEST_TURN * _output(me, _YAW))
    me.pitch = clamped(me.pitch + _SHARPEST_TURN * _output(me, _PITCH), -_STEEPEST, _STEEPEST)
    throttle = (1 + _output(me, _THROTTLE)) / 2
    brake = (1 + _output(me, _BRAKE)) / 2
    me.speed = me.top_speed * throttle * (1 - brake / 2)
    (cos_yaw, sin_yaw), (cos_pitch, sin_pitch) = direction(me.yaw), direction(me.pitch)
    level = me.speed * cos_pitch
    return here[0] + level * cos_yaw, here[1] + level * sin_yaw, here[2] + me.speed * sin_pitch


@inlined
def _output(me: Record, output: int) -> float:
    return float(me.signals[me.outputs[output]])
