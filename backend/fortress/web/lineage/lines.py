"""An index of families, from which any page of ancestors or descendants is read directly.

A family is cut into lines: a fortress's first remix continues its line, and each later one starts
its own. A remix has a row for each line above it rather than for each ancestor, so a chain of
a thousand remixes takes a thousand rows, and not half a million. A chain of second remixes does
take that many, since each starts a line.
"""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import Integer, and_, bindparam, case, exists, func, insert, select
from sqlalchemy.orm import Session, aliased

from fortress.web.fortresses.tables import Publication
from fortress.web.lineage.tables import Fork, LineMember

_BATCH = 1000

_SUBJECT = bindparam("subject", type_=Integer)
_YOUNGEST = bindparam("youngest", type_=Integer)
_Remix = aliased(Publication, name="remix")
_Next = aliased(LineMember, name="next")
_LINE = select(LineMember.line).where(LineMember.fortress_serial == _SUBJECT).scalar_subquery()

# The serials of the `subject`'s, from the generation `oldest` to `youngest`.
ANCESTORS = (
    select(LineMember.fortress_serial)
    .join(Fork, Fork.line == LineMember.line)
    .where(
        Fork.fortress_serial == _SUBJECT,
        LineMember.generation >= bindparam("oldest"),
        LineMember.generation
        <= case((Fork.generation < _YOUNGEST, Fork.generation), else_=_YOUNGEST),
    )
)
# Up to `limit` nameable ones `after` a serial, of a `subject` of this `generation`.
DESCENDANTS = (
    select(Fork.fortress_serial)
    .where(
        Fork.line == _LINE,
        Fork.fortress_serial > bindparam("after"),
        Fork.generation >= bindparam("generation"),
        # As a join, this might be planned as a walk through every fortress.
        select(_Remix.nameable).where(_Remix.serial == Fork.fortress_serial).scalar_subquery(),
    )
    .order_by(Fork.fortress_serial)
    .limit(bindparam("limit"))
)

_PARENTS = bindparam("parents", type_=Integer, expanding=True)
_LINES_OF_PARENTS = (
    select(LineMember.fortress_serial, LineMember.line, _Next.line.is_not(None))
    .outerjoin(
        _Next, and_(_Next.line == LineMember.line, _Next.generation == LineMember.generation + 1)
    )
    .where(LineMember.fortress_serial.in_(_PARENTS))
)
_FORKS_OF_PARENTS = select(Fork.fortress_serial, Fork.line, Fork.generation).where(
    Fork.fortress_serial.in_(_PARENTS)
)


def place(database: Session, remix: Publication) -> None:
    """Its parent's row must be locked, so that only one remix continues that line."""
    if remix.parent_serial is not None:
        _place(database, [(remix.serial, remix.parent_serial, remix.generation)])


def place_all(database: Session) -> None:
    """Those that an earlier release published."""
    unplaced = select(
        Publication.serial, func.coalesce(Publication.parent_serial, 0), Publication.generation
    ).where(
        Publication.parent_serial.is_not(None),
        ~exists().where(LineMember.fortress_serial == Publication.serial),
    )
    remixes = database.execute(unplaced.order_by(Publication.serial)).all()
    for start in range(0, len(remixes), _BATCH):
        _place(database, remixes[start : start + _BATCH])


def _place(database: Session, remixes: Sequence[tuple[int, int, int]]) -> None:
    """Each as its serial, its parent's and its generation, oldest first."""
    parents = {"parents": list({parent for _, parent, _ in remixes})}
    known = database.execute(_LINES_OF_PARENTS, parents).all()
    line_of = {parent: line for parent, line, _ in known}
    continued = {parent for parent, _, is_continued in known if is_continued}
    forks_of: dict[int, dict[int, int]] = defaultdict(dict)
    for parent, line, generation in database.execute(_FORKS_OF_PARENTS, parents):
        forks_of[parent][line] = generation
    members = []
    for serial, parent, generation in remixes:
        if parent not in line_of:  # an original, which had no family until now
            line_of[parent] = parent
            members.append(_row(parent, parent, generation - 1))
        line_of[serial] = serial if parent in continued else line_of[parent]
        continued.add(parent)
        members.append(_row(serial, line_of[serial], generation))
        forks_of[serial] = forks_of[parent] | {line_of[parent]: generation - 1}
    forks = [_row(serial, *fork) for serial, _, _ in remixes for fork in forks_of[serial].items()]
    database.connection().execute(insert(LineMember), members)
    database.connection().execute(insert(Fork), forks)


def _row(serial: int, line: int, generation: int) -> dict[str, int]:
    return {"fortress_serial": serial, "line": line, "generation": generation}
