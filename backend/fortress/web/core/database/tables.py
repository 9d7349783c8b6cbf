"""What every feature's tables are built on."""

from datetime import UTC, datetime
from typing import ClassVar, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import DateTime, Dialect, Index, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase

from fortress.model.fortress import Fortress
from fortress.model.json_form import from_json

Value = TypeVar("Value")


class UtcTime(TypeDecorator[datetime]):
    """A time that comes back in UTC, although SQLite drops zones and PostgreSQL converts them."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class JsonForm(TypeDecorator[Value]):
    """Stores a dataclass as the JSON that the API gives for it."""

    impl = Text
    cache_ok = True

    def __init__(self, kind: type[Value]) -> None:
        super().__init__()
        self.kind = kind
        self._adapter = TypeAdapter(kind)

    def process_bind_param(self, value: Value | None, dialect: Dialect) -> str | None:
        return None if value is None else self._adapter.dump_json(value).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> Value | None:
        return None if value is None else self._adapter.validate_json(value)


class StoredFortress(JsonForm[Fortress]):
    cache_ok = True

    def __init__(self) -> None:
        super().__init__(Fortress)

    def process_bind_param(self, value: Fortress | str | None, dialect: Dialect) -> str | None:
        """Text is its JSON already."""
        return value if isinstance(value, str) else super().process_bind_param(value, dialect)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Fortress | None:
        # It was checked when it was stored.
        return None if value is None else from_json(value, check=False)


class Base(DeclarativeBase):
    # Constraints need names for a migration to alter them on SQLite.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )
    type_annotation_map: ClassVar = {str: Text, datetime: UtcTime}


def trigram_index(table: str, column: str) -> Index:
    """On PostgreSQL it finds any three letters of the column. On SQLite it is an ordinary index."""
    operators = {column: "gin_trgm_ops"}
    return Index(f"ix_{table}_trigrams", column, postgresql_using="gin", postgresql_ops=operators)
