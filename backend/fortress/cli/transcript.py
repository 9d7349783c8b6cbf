"""A run as text: the first map, the log, the last map and the outcome."""

from collections.abc import Iterator

from fortress.engine.frames import Event, Frame, Instance
from fortress.engine.inputs import Run
from fortress.model.characters import printable
from fortress.model.fortress import Fortress
from fortress.model.prose.sentences import MachineWording
from fortress.model.vocabulary import ENDS, EVENTS, Effect
from fortress.render.readouts import InstanceReadouts, numbers_readout, title_of
from fortress.render.text import draw_text

_MOST_READOUTS = 20


def transcribe(world: Fortress, run: Run, frames: Iterator[Frame]) -> Iterator[str]:
    frame = next(frames)
    title = f"{title_of(world, run.level)}, seed {printable(run.seed)}"
    if run.keys is None and world.playable:
        title += ", with random keys: give your own with --inputs"
    yield title
    yield from map(printable, world.level(run.level).notes.splitlines())
    if rules := list(_whenever_rules(world)):
        yield from ["", *rules]
    yield from _scene(world, run.level, frame)
    log = Log(world)
    for following in frames:
        yield from log.lines(frame, following)
        frame = following
    if frame.tick:
        yield from _scene(world, run.level, frame)
    end = ENDS.get(frame.status)
    reason = end.reason if end else "Stopped here, with no end yet."
    yield f"Tick {frame.tick}: {frame.status}. {reason}"


def _whenever_rules(world: Fortress) -> Iterator[str]:
    for entity in world.entities:
        words = MachineWording(entity, world.labels())
        for rule in entity.whenever:
            yield printable(f"{entity.label}: {words.whenever(rule)}")


def _scene(world: Fortress, level: int, frame: Frame) -> Iterator[str]:
    """The map, and under it what the map cannot show."""
    yield f"\n{draw_text(world, frame.instances, level)}"
    if frame.numbers:
        yield numbers_readout(frame.numbers)
    labels = world.labels()
    readouts = InstanceReadouts(world)
    lines = [
        printable(f"{labels[one.glyph]} #{one.id} at {one.x}, {one.y}: {readout}")
        for one in frame.instances
        if (readout := readouts.of(one))
    ]
    yield from lines[:_MOST_READOUTS]
    if len(lines) > _MOST_READOUTS:
        yield f"and {len(lines) - _MOST_READOUTS:,} more, which --json lists"
    yield ""


class Log:
    def __init__(self, world: Fortress) -> None:
        self._entities = {entity.glyph: entity for entity in world.entities}
        self._labels = {glyph: printable(label) for glyph, label in world.labels().items()}
        self._aims = {one.glyph: one.targets(Effect.BECOMES) for one in world.entities}

    def lines(self, before: Frame, after: Frame, most: int | None = None) -> Iterator[str]:
        """With `most`, only so many of the last events are put into words."""
        first = 0 if most is None else len(after.events) - most
        actors = {instance.id: instance for instance in before.instances}
        labels = {one.id: self._labels[one.glyph] for one in (*after.instances, *before.instances)}
        outcomes = self._outcomes(after)
        for number, event in enumerate(after.events):
            if event.target is not None and event.target not in labels:
                labels[event.target] = self._label_of_newborn(actors[event.actor], event)
            if number < first:
                continue
            sentence = EVENTS[event.kind].format(
                actor=f"{labels[event.actor]} #{event.actor}",
                target="" if event.target is None else f"{labels[event.target]} #{event.target}",
                entity=outcomes.get(number) or self._label_of_aim(actors.get(event.actor), event),
                cell=f"{event.x}, {event.y}",
                text=printable(event.text or ""),
            )
            yield f"{after.tick:>5}  {sentence}"
        for name, value in after.numbers.items():
            if value != before.numbers[name]:
                yield f"{after.tick:>5}  {printable(name)} is now {value}"

    def _outcomes(self, frame: Frame) -> dict[int, str]:
        """By the number of each "became" that took effect, the label of what it led to."""
        last = {one.actor: at for at, one in enumerate(frame.events) if one.kind == "became"}
        return {last[one.id]: self._labels[one.glyph] for one in frame.instances if one.id in last}

    def _label_of_aim(self, actor: Instance | None, event: Event) -> str:
        """A "became" that a death or a later one overtook is in no frame. The rules may tell."""
        if actor is None or event.kind != "became":
            return ""
        aims = list(self._aims[actor.glyph])
        return self._labels[aims[0]] if len(aims) == 1 else "something else"

    def _label_of_newborn(self, maker: Instance, event: Event) -> str:
        """One that was gone within its first tick is in no frame. Its maker's rules may tell."""
        if event.kind == "cloned":
            return self._labels[maker.glyph]
        entity = self._entities[maker.glyph]
        edges = (edge for edge in entity.edges if edge.source == maker.node)
        lines = entity.nodes[maker.node], *entity.whenever, *edges
        made = {glyph for line in lines for glyph in line.targets(Effect.CREATES)}
        return self._labels[made.pop()] if len(made) == 1 else "someone"
