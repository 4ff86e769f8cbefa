"""Turns frames, relations and collections of baskets into queries that DuckDB can run."""

import json
import re
from collections.abc import Iterable, Mapping, Sized
from decimal import MAX_PREC, Context, Decimal
from pathlib import Path
from typing import Any, NoReturn

from duckdb import DuckDBPyRelation

from sqlassoc.errors import SourceError
from sqlassoc.files import first_try
from sqlassoc.files.request import Request, folded
from sqlassoc.options import plain
from sqlassoc.session import DriverSession, Session

FRAME = "sqlassoc_frame"

# Parquet would hold these as doubles, or cut them to milliseconds.
_LOSSY_IN_PARQUET = re.compile(r"(U?HUGEINT|INTERVAL)(\[\])?")
_BIGINT = range(-(2**63), 2**63)


def readable(source: Any, request: Request) -> Any:
    """Give a pandas frame or Series in a form that DuckDB reads, and any other source as it is."""
    if _library(source) != "pandas" or not hasattr(source, "iloc"):
        return source
    if not hasattr(source, "columns"):
        holds_baskets = all(_is_basket(cell) or _is_missing(cell) for cell in source)
        if holds_baskets and not request.mentioned:
            return source
        name = request.names("item")[:1] if source.name is None else [source.name]
        source = source.to_frame(*name or ["items"])
        if holds_baskets:
            request.options["layout"] = "list"
    source = _with_index(source, request).copy(deep=False)
    for place, (_, column) in enumerate(list(source.items())):
        if (converted := _readable_column(column)) is not column:
            source.isetitem(place, converted)
    return source


def _with_index(frame: Any, request: Request) -> Any:
    """Make columns of the levels of the index that the options name, or could name."""
    columns = {folded(str(name)) for name in frame.columns}
    is_first_try = first_try.missing_option(request)
    levels = [
        level
        for level, name in enumerate(frame.index.names)
        if folded(str(name or "index")) not in columns
        and (folded(str(name or "index")) in request.mentioned or (is_first_try and name))
    ]
    return frame.reset_index(level=levels) if levels else frame


def _readable_column(column: Any) -> Any:
    import pandas

    kind = column.dtype
    if isinstance(kind, pandas.SparseDtype):
        return column.sparse.to_dense()
    if isinstance(kind, pandas.IntervalDtype | pandas.PeriodDtype):
        return _readable_column(column.astype("category"))
    if isinstance(kind, pandas.CategoricalDtype):
        is_foreign = isinstance(kind.categories, pandas.IntervalIndex | pandas.PeriodIndex)
        return column.cat.rename_categories(str) if is_foreign else column
    if kind == "object" and pandas.api.types.infer_dtype(column) == "mixed":
        return column.map(lambda cell: list(cell) if isinstance(cell, set | frozenset) else cell)
    return column


def has_mixed_objects(source: Any) -> bool:
    """Whether a pandas frame has a column of Python objects that are not all text."""
    if _library(source) != "pandas" or not hasattr(source, "columns"):
        return False
    from pandas.api.types import infer_dtype

    columns = (column for _, column in source.items() if column.dtype == object)
    return any(infer_dtype(column) != "string" for column in columns)


def object_query(duck: Session, source: Any, request: Request, scratch: Path) -> str:
    """Give the query that reads a frame, a DuckDB relation, or baskets, which set the layout."""
    if isinstance(source, DuckDBPyRelation):  # it may belong to another connection
        return _relation_query(duck, source, scratch)
    if _library(source) in ("pandas", "polars", "pyarrow") and hasattr(source, "columns"):
        assert isinstance(duck, DriverSession)
        driver: Any = duck.connection.connection.dbapi_connection
        driver.register(FRAME, source)
        return str(duck.macros.all_of(FRAME))

    baskets = _baskets(source, request)
    items = [item for basket in baskets for item in basket]
    are_integers = bool(items) and all(type(item) is int and item in _BIGINT for item in items)
    as_item: Any = int if are_integers else _as_text
    lines = (json.dumps({"items": list(map(as_item, basket))}) + "\n" for basket in baskets)
    scratch.write_text("".join(lines))
    request.options.update(layout="list", item=None)
    return str(duck.macros.list_rows(str(scratch), are_integers))


def _relation_query(duck: Session, relation: DuckDBPyRelation, scratch: Path) -> str:
    types = dict(zip(relation.columns, map(str, relation.types), strict=True))
    lossy = {name: kind for name, kind in types.items() if _LOSSY_IN_PARQUET.fullmatch(kind)}
    if lossy:
        relation = relation.project(duck.macros.all_with_casts(lossy, as_text=True))
    relation.to_parquet(str(scratch))
    return str(duck.macros.recast_rows(duck.macros.parquet_rows(str(scratch)), lossy))


def _baskets(source: Any, request: Request) -> list[list[Any]]:
    if isinstance(source, Mapping) and request.required and "based_on" not in request.options:
        raise SourceError(
            "source is a dict, whose values are read as baskets, so it has no columns to name."
            " If its values are columns, make a data frame of it."
        )
    found = source.to_pylist() if hasattr(source, "to_pylist") else source  # an Arrow array
    # The rows of a matrix may as well be one-hot.
    if not isinstance(found, Iterable) or getattr(source, "ndim", 1) != 1:
        _refuse(source)
    baskets = []
    for basket in found.values() if isinstance(found, Mapping) else found:
        if not (_is_basket(basket) or _is_missing(basket)):
            _refuse(source)
        items = [] if _is_missing(basket) else [item for item in basket if not _is_missing(item)]
        if any(
            isinstance(item, Sized) and not isinstance(item, str | bytes | tuple) for item in items
        ):
            _refuse(source)  # pairs of a key and a basket, as groupby gives them
        baskets.append(plain(items))
    return baskets


def _refuse(source: Any) -> NoReturn:
    raise SourceError(
        "source must be a table's name, a SQLAlchemy selectable, a path, a data frame, or baskets"
        f" that each are a list of items, not {type(source).__name__}."
    )


def _library(value: Any) -> str:
    return type(value).__module__.partition(".")[0]


def _is_basket(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def _is_missing(value: Any) -> bool:
    if value is None or type(value).__name__ == "NAType":  # pandas' NA cannot be compared
        return True
    return not isinstance(value, Iterable) and value != value


def _as_text(item: Any) -> str:
    """Equal decimals get the same text: a float's, unless that would round them."""
    if not isinstance(item, Decimal):
        return str(item)
    short = str(float(item))
    return short if Decimal(short) == item else format(item.normalize(Context(MAX_PREC)), "f")
