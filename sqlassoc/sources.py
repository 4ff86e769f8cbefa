"""Turns what the user passed as `source` into something that SQL can select from."""

from sqlalchemy import ClauseElement, FromClause, select
from sqlalchemy.dialects.postgresql.base import PGDialect
from sqlalchemy.exc import SQLAlchemyError

from sqlassoc.errors import SourceError
from sqlassoc.macros import State
from sqlassoc.session import Session


def use_source(session: Session, run: State, source: object) -> None:
    if isinstance(source, str) and "\0" not in source:
        session.macros.use_table(run, source)
    elif isinstance(source, ClauseElement):
        session.macros.use_query(run, _as_text(source))
    else:
        raise SourceError(
            "source must be the name of a table or view, or a SQLAlchemy selectable, "
            f"not {type(source).__name__}."
        )


def _as_text(source: ClauseElement) -> str:
    # DuckDB reads PostgreSQL's syntax. Named parameters leave each % as it is.
    dialect = PGDialect(paramstyle="named")  # type: ignore[no-untyped-call]
    dialect._backslash_escapes = False
    query = select(source) if isinstance(source, FromClause) else source
    try:
        query.compile(dialect=dialect).construct_params()  # fails on a parameter with no value
        return str(query.compile(dialect=dialect, compile_kwargs={"literal_binds": True}))
    except SQLAlchemyError as error:
        raise SourceError(f"source cannot be written out as SQL: {error.args[0]}") from None
