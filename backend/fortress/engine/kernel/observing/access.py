"""What compiled code outside the engine may read and set in a state."""

from fortress.compiling.jit import inlined
from fortress.compiling.records import Table
from fortress.engine.kernel.cells import x_of, y_of
from fortress.engine.kernel.layout import DOWN, LEFT, RIGHT, UP, RunState

state_in = RunState.caster()


@inlined
def status_of(state: RunState) -> int:
    return int(state.run.status)


@inlined
def tick_of(state: RunState) -> int:
    return int(state.run.tick)


@inlined
def turns_of(state: RunState) -> int:
    return int(state.run.turns)


@inlined
def quiet_of(state: RunState) -> int:
    """The ticks since the last event."""
    return int(state.run.tick - state.run.last_event_tick)


@inlined
def press(state: RunState, key: int) -> None:
    """Give every entity the key with this code, from now on."""
    state.keys[:] = key


@inlined
def press_for(state: RunState, entity: int, key: int) -> None:
    state.keys[entity] = key


@inlined
def find_oldest(state: RunState, wanted: Table, place: Table) -> None:
    """Sets `place` to the x and y of the oldest instance of a `wanted` entity, if there is one."""
    for position in range(state.run.listed):
        me = state.instances[state.order[position]]
        if wanted[me.entity]:
            place[0], place[1] = x_of(me.cell), y_of(me.cell)
            return


@inlined
def copy_view(state: RunState, planes: Table, centre: Table, view: Table) -> None:
    """Both are [plane, y, x]. Beyond the map all is like its corner, which is a wall."""
    width, height = state.settings.width, state.settings.height
    for row in range(view.shape[1]):
        for column in range(view.shape[2]):
            x = centre[0] + column - view.shape[2] // 2
            y = centre[1] + row - view.shape[1] // 2
            if state.settings.wrap:
                x, y = (x - 1) % (width - 2) + 1, (y - 1) % (height - 2) + 1
            elif not (0 <= x < width and 0 <= y < height):
                x = y = 0
            for plane in range(len(view)):
                view[plane, row, column] = planes[plane, y, x]


@inlined
def count_instances(state: RunState, planes: Table, most: int) -> None:
    """Add each to `planes`, which is [entity, y, x], up to `most` in a cell."""
    for position in range(state.run.listed):
        me = state.instances[state.order[position]]
        place = me.entity, y_of(me.cell), x_of(me.cell)
        if planes[place] < most:
            planes[place] += 1


@inlined
def mark_facings(state: RunState, planes: Table) -> None:
    """`planes` is [2 * entity + axis, y, x]: the step ahead of the oldest in each cell."""
    for position in range(state.run.listed - 1, -1, -1):
        me = state.instances[state.order[position]]
        y, x = y_of(me.cell), x_of(me.cell)
        planes[2 * me.entity, y, x] = (me.facing == RIGHT) - (me.facing == LEFT)
        planes[2 * me.entity + 1, y, x] = (me.facing == DOWN) - (me.facing == UP)


@inlined
def mark_numbers(state: RunState, planes: Table) -> None:
    """`planes` is [declaration, y, x]. A world number fills its plane, and an own number stands
    in the cell of its instance, or of the oldest there.
    """
    for number in range(len(state.numbers)):
        planes[number] = state.numbers[number]
    for position in range(state.run.listed - 1, -1, -1):
        me = state.instances[state.order[position]]
        entity = state.entities[me.entity]
        for number in range(entity.numbers):
            place = entity.first_number + number, y_of(me.cell), x_of(me.cell)
            planes[place] = state.own[me.slot, number]
