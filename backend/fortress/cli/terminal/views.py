"""A run as coloured text. None of it is read as markup."""

from collections.abc import Iterator, Mapping

from rich.text import Text

from fortress.engine.frames import Frame, Instance
from fortress.model.characters import FLOOR, WALL, printable
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.vocabulary import BOARD, PALETTE
from fortress.render.colours import Colours
from fortress.render.readouts import InstanceReadouts
from fortress.render.screenful import Screenful
from fortress.render.stacks import covered_targets
from fortress.render.text import cells_of

_ACTIVE = f"bold {BOARD.subject}"
_CONTROLLED = f"bold {PALETTE['black']} on {BOARD.controlled}"
# A screen shows no more, and it is drawn at every tick.
_MOST_LINES = 600
_LONGEST_LINE = 160


def _glyph_styles(world: Fortress) -> dict[str, str]:
    """The terminal stays dark, whatever the colour of the floor."""
    colours = Colours(world.palette)
    names = world.colours()
    return {glyph: f"bold {colours.ink(name, BOARD.floor)}" for glyph, name in names.items()}


def map_view(world: Fortress, frame: Frame, least_width: int, level: int, shown: Screenful) -> Text:
    styles = _glyph_styles(world)
    styles |= {entity.glyph: _CONTROLLED for entity in world.entities if entity.playable}
    styles |= {WALL: PALETTE["grey"], FLOOR: BOARD.wall_top}
    cells = cells_of(world, frame.instances, least_width, level)
    covered = covered_targets(world, frame.instances)
    hidden = int(world.wrap)  # the border

    def styled(x: int, y: int) -> tuple[str, str]:
        """What stands on a goal's target is underlined. All but the player take its colour too."""
        cell = cells[y - hidden][x - hidden]
        if stack := covered.get((x, y)):
            ground = (
                _CONTROLLED if styles[cell[0]] == _CONTROLLED else f"reverse {styles[stack[1]]}"
            )
            return cell, f"underline {ground}"
        return cell, styles[cell[0]]

    xs = range(shown.x, shown.x + shown.width)
    ys = range(shown.y, shown.y + shown.height)
    rows = (Text.assemble(*(styled(x, y) for x in xs)) for y in ys)
    return Text("\n", no_wrap=True).join(rows)


def machines_view(
    world: Fortress, frame: Frame, last_edges: Mapping[int, int], *, brief: bool
) -> Text:
    """Each instance's machine; if `brief`, only its node and the last edge that it followed."""
    cast = {entity.glyph: entity for entity in world.entities}
    styles = _glyph_styles(world)
    readouts = InstanceReadouts(world)
    lines: list[Text] = []
    instances = sorted(frame.instances, key=lambda one: _is_scenery(cast[one.glyph]))
    for shown, instance in enumerate(instances):
        if len(lines) >= _MOST_LINES:
            lines.append(Text(f"and {len(frame.instances) - shown:,} more", "dim"))
            break
        entity = cast[instance.glyph]
        last = last_edges.get(instance.id)
        title = f"{printable(entity.label)} #{instance.id}"
        heading = Text(title, styles[instance.glyph])
        readout = readouts.of(instance)
        if brief:
            heading.append(_cropped(f"  {entity.nodes[instance.node]}"), _ACTIVE)
            if readout:
                heading.append(f"  {readout}", "not bold")
            if last is not None:
                heading.append(_cropped(f"  after {entity.edges[last]}"), "not bold dim")
            lines.append(heading)
        else:
            lines.append(heading)
            lines += [Text(f"  {readout}", "italic")] if readout else []
            lines += [*_machine(entity, instance, last), Text()]
    return Text("\n", no_wrap=True, overflow="ellipsis").join(lines)


def _is_scenery(entity: Entity) -> bool:
    return not (entity.edges or entity.whenever or entity.numbers)


def _machine(entity: Entity, instance: Instance, last: int | None) -> Iterator[Text]:
    for number, node in enumerate(entity.nodes):
        yield _line(f"{number}: {node}", number == instance.node)
    for number, edge in enumerate(entity.edges):
        yield _line(f"{edge.source}-{edge.destination}: {edge}", number == last)
    for rule in entity.whenever:
        yield _line(f"whenever {rule}", False)


def _cropped(text: str) -> str:
    return printable(text[:_LONGEST_LINE]) + ("…" if len(text) > _LONGEST_LINE else "")


def _line(text: str, active: bool) -> Text:
    shown = _cropped(text)
    return Text(f"▸ {shown}", _ACTIVE) if active else Text(f"  {shown}")
