"""The gallery's totals, kept so that reading them does not read the gallery.

A write only marks its own fortress as not counted. A reader corrects the stored totals by the few
that are so marked, and a round of counting moves those into the totals.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import Integer, bindparam, delete, select, update
from sqlalchemy.orm import Session

from fortress.web.core.database.inserts import insert
from fortress.web.dataset.tables import Share, Total
from fortress.web.fortresses.lists import IN_THE_GALLERY
from fortress.web.fortresses.tables import ActionUse, Publication

BATCH = 1000
_ROUNDS = "rounds"  # of counting, which take turns on this total's row
_AUTHOR = "author "

Amounts = Counter[str]

_SERIALS = bindparam("serials", type_=Integer, expanding=True)
_UNCOUNTED = (
    select(Publication.serial).where(~Publication.counted).order_by(Publication.serial).limit(BATCH)
)
_IN_THE_GALLERY = select(
    Publication.serial,
    Publication.author_serial,
    Publication.parent_serial,
    Publication.playable,
    Publication.plays,
    Publication.entity_names,
    Publication.nodes,
).where(Publication.serial.in_(_SERIALS), IN_THE_GALLERY)
_USES = select(ActionUse.fortress_serial, ActionUse.action, ActionUse.uses).where(
    ActionUse.fortress_serial.in_(_SERIALS)
)
_SHARES = select(Share.amounts).where(Share.fortress_serial.in_(_SERIALS))
_TOTALS = select(Total.name, Total.amount).where(Total.name.in_(bindparam("names", expanding=True)))


def action_total(action: str) -> str:
    return f"action {action}"


def current(database: Session, names: Collection[str]) -> Amounts:
    """These totals, as they are now."""
    while True:
        totals = _stored(database, [*names, _ROUNDS])
        serials = database.scalars(_UNCOUNTED).all()
        if not serials:
            change = Amounts()
        elif len(serials) < BATCH:
            change = _change(database, serials, _shares_now(database, serials).values())
        else:
            count_batch(database)
            continue
        # After another's round meanwhile, the change would be of other totals than these.
        if _stored(database, [_ROUNDS])[_ROUNDS] == totals[_ROUNDS]:
            return Counter({name: totals[name] + change[name] for name in names})


def count_all(database: Session) -> None:
    last = count_batch(database)
    while last:  # or each batch would pass over all those before it
        last = count_batch(database, last)


def count_batch(database: Session, after: int = 0) -> int | None:
    """Brings some fortresses into the stored totals. If more may wait, returns the last serial."""
    waiting = _UNCOUNTED.where(Publication.serial > after)
    if database.scalar(waiting.limit(1)) is None:
        return None
    _add(database, {_ROUNDS: 1})
    # It waits for no writer, so none can deadlock with it.
    free = waiting.with_for_update(key_share=True, skip_locked=True)
    serials = database.scalars(free).all()
    shares = _shares_now(database, serials)
    _add(database, _change(database, serials, shares.values()))
    connection = database.connection()
    connection.execute(delete(Share).where(Share.fortress_serial.in_(serials)))
    if shares:
        rows = [{"fortress_serial": serial, "amounts": share} for serial, share in shares.items()]
        connection.execute(insert(database, Share), rows)
    counted = update(Publication).where(Publication.serial.in_(serials)).values(counted=True)
    connection.execute(counted)
    return serials[-1] if len(serials) == BATCH else None


def _shares_now(database: Session, serials: Collection[int]) -> dict[int, dict[str, int]]:
    """Of those among them that are in the gallery."""
    shares = {
        row.serial: {
            "fortresses": 1,
            "games": int(row.playable),
            "plays": row.plays,
            "entities": len(row.entity_names),
            "nodes": row.nodes,
            "remixes": int(row.parent_serial is not None),
            f"{_AUTHOR}{row.author_serial}": 1,
        }
        for row in database.execute(_IN_THE_GALLERY, {"serials": serials})
    }
    for serial, action, uses in database.execute(_USES, {"serials": list(shares)}):
        shares[serial][action_total(action)] = uses
    return shares


def _change(
    database: Session, serials: Collection[int], shares: Iterable[Mapping[str, int]]
) -> Amounts:
    """What the totals gain if these shares take the place of those that the fortresses had."""
    change = Amounts()
    for share in shares:
        change.update(share)
    for share in database.scalars(_SHARES, {"serials": serials}):
        change.subtract(share)
    authors = [name for name, amount in change.items() if amount and name.startswith(_AUTHOR)]
    had = _stored(database, authors)
    change["authors"] = sum((had[one] + change[one] > 0) - (had[one] > 0) for one in authors)
    return change


def _stored(database: Session, names: list[str]) -> Amounts:
    return Counter(dict(database.execute(_TOTALS, {"names": names}).all()))


def _add(database: Session, change: Mapping[str, int]) -> None:
    new = insert(database, Total)
    added = {"amount": Total.amount + new.excluded.amount}
    if rows := [{"name": name, "amount": amount} for name, amount in change.items() if amount]:
        adding = new.on_conflict_do_update(index_elements=["name"], set_=added)
        database.connection().execute(adding, rows)
