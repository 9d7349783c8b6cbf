"""A run as text: the first map, the log, the last map and the outcome."""

from collections.abc import Iterator

from fortress.engine.frames import Frame
from fortress.model.characters import printable
from fortress.model.fortress import Fortress
from fortress.model.vocabulary import ENDS, EVENTS
from fortress.render.text import draw_text


def transcribe(
    world: Fortress, seed: str, frames: Iterator[Frame], *, autopilot: bool
) -> Iterator[str]:
    frame = next(frames)
    title = f"{world.name or 'Fortress'}, seed {seed}"
    if autopilot and world.playable:
        title += ", with random keys: give your own with --inputs"
    yield printable(title)
    yield f"\n{draw_text(world, frame.instances)}\n"
    log = Log(world)
    for following in frames:
        yield from log.lines(frame, following)
        frame = following
    if frame.tick:
        yield f"\n{draw_text(world, frame.instances)}\n"
    end = ENDS.get(frame.status)
    reason = end.reason if end else "Stopped here, with no end yet."
    yield f"Tick {frame.tick}: {frame.status}. {reason}"


class Log:
    def __init__(self, world: Fortress) -> None:
        self._entities = {entity.glyph: entity for entity in world.entities}
        self._labels = {glyph: printable(label) for glyph, label in world.labels().items()}

    def lines(self, before: Frame, after: Frame) -> Iterator[str]:
        actors = {instance.id: instance for instance in before.instances}
        for event in after.events:
            actor = actors[event.actor]
            # A target may be in neither frame, but the actor's node says what it was.
            target = self._entities[actor.glyph].nodes[actor.node].target or actor.glyph
            sentence = EVENTS[event.kind].format(
                actor=f"{self._labels[actor.glyph]} #{actor.id}",
                target=f"{self._labels[target]} #{event.target}",
                cell=f"{event.x}, {event.y}",
            )
            yield f"{after.tick:>5}  {sentence}"
