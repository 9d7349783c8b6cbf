"""Writes a sweep's rows as they come, as CSV or Parquet."""

import codecs
import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO

import pandas as pd
import pyarrow as pa
from pyarrow import csv, parquet

_FORMULA = re.compile(r"\s*[-=+@\uff0b\uff0d\uff1d\uff20]")
_VALUES_IN_A_GROUP = 1_000_000


def write_csv(tables: Iterable[pd.DataFrame], file: BinaryIO, *, marked: bool) -> None:
    """Unless it is `marked` as UTF-8, a spreadsheet takes a file for a local encoding."""
    if marked:
        file.write(codecs.BOM_UTF8)
    for number, table in enumerate(map(_arrow, tables)):
        names = [f"'{name}" if _FORMULA.match(name) else name for name in table.column_names]
        csv.write_csv(
            table.rename_columns(names), file, csv.WriteOptions(include_header=not number)
        )


def write_parquet(tables: Iterable[pd.DataFrame], file: BinaryIO) -> None:
    groups = _in_groups(map(_arrow, tables))
    first = next(groups)
    with parquet.ParquetWriter(file, first.schema) as writer:
        writer.write_table(first)
        for group in groups:
            writer.write_table(group)


def _arrow(table: pd.DataFrame) -> pa.Table:
    return pa.Table.from_pandas(table, preserve_index=False, nthreads=1)


def _in_groups(tables: Iterable[pa.Table]) -> Iterator[pa.Table]:
    """Small groups of rows would compress badly, and each is listed in memory until the end."""
    group: list[pa.Table] = []
    values = 0
    for table in tables:
        group.append(table)
        values += table.num_rows * table.num_columns
        if values >= _VALUES_IN_A_GROUP:
            yield pa.concat_tables(group)
            group, values = [], 0
    if group:
        yield pa.concat_tables(group)
