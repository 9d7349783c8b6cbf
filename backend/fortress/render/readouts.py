"""Numbers and facing in a few words, for the transcript and the terminal view."""

from collections.abc import Mapping

from fortress.engine.frames import Instance
from fortress.model.characters import printable
from fortress.model.fortress import Fortress
from fortress.model.vocabulary import Effect, Reads


def title_of(world: Fortress, level: int) -> str:
    title = world.name or "Fortress"
    if world.level_count > 1:
        title += f", level {level} of {world.level_count}"
    name = world.level(level).name
    return printable(f"{title}: {name}" if name else title)


def numbers_readout(numbers: Mapping[str, int]) -> str:
    return printable(", ".join(f"{name} {value}" for name, value in numbers.items()))


class InstanceReadouts:
    def __init__(self, world: Fortress) -> None:
        # Everyone faces some way, but that is worth a word only where rules turn it or ask.
        self._aiming = {
            entity.glyph
            for entity in world.entities
            for _, line in entity.machine_lines()
            if line.reads(Reads.FACING) or line.has(Effect.TURNS)
        }

    def of(self, instance: Instance) -> str:
        """Empty if it has nothing to show."""
        facing = f"facing {instance.facing}" if instance.glyph in self._aiming else ""
        return ", ".join(filter(None, [facing, numbers_readout(instance.numbers)]))
