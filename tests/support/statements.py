from contextlib import contextmanager
from unittest.mock import patch

from sqlalchemy import Engine, event

from fortress.web.core.database.reading import Reader


@contextmanager
def statements():
    """The SQL of each that is run, through a session or by the reader."""
    seen, rows = [], Reader.rows

    def note(statement, **_):
        seen.append(statement)

    def read(reader, statement, **values):
        seen.append(str(statement.compile(reader.engine)))
        return rows(reader, statement, **values)

    event.listen(Engine, "before_cursor_execute", note, named=True)
    try:
        with patch.object(Reader, "rows", read):
            yield seen
    finally:
        event.remove(Engine, "before_cursor_execute", note)
