"""What the reports of fortresses and of comments share."""

from collections import defaultdict

from sqlalchemy import func, select
from sqlalchemy.orm import InstrumentedAttribute, Session

from fortress.web.core.clock import now
from fortress.web.core.database.inserts import insert

# The column of a table of reports that says what was reported.
Subject = InstrumentedAttribute[int]

_MOST_REASONS = 5


def record_report(
    database: Session, subject: Subject, serial: int, reporter: str, reason: str, **more: object
) -> None:
    """A second report by the same person replaces the first."""
    said = {"reason": reason, "created_at": now(), **more}
    key = {subject.key: serial, "reporter": reporter}
    new = insert(database, subject.parent.class_).values(key | said)
    database.execute(new.on_conflict_do_update(index_elements=list(key), set_=said))


def latest_reasons(database: Session, subject: Subject, serials: list[int]) -> dict[int, list[str]]:
    table = subject.parent.class_
    age = func.row_number().over(partition_by=subject, order_by=table.created_at.desc())
    rows = select(subject, table.reason, age.label("age")).where(subject.in_(serials)).subquery()
    latest = select(rows).where(rows.c.age <= _MOST_REASONS).order_by(rows.c.age)
    reasons = defaultdict(list)
    for serial, reason, _ in database.execute(latest):
        reasons[serial].append(reason)
    return reasons
