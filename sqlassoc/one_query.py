"""Mining as one read-only query. `sql/query/` writes it."""

from typing import Unpack

from sqlalchemy import ClauseElement

from sqlassoc.engines import Database, connect
from sqlassoc.errors import SourceError
from sqlassoc.option_types import OneQueryOptions
from sqlassoc.options import checked_options, documents_options
from sqlassoc.sources import brings_rows, open_source

OPTIONS = "one_query_options"


@documents_options(OPTIONS, takes_files=False)
def sql(db: Database, source: str | ClauseElement, **options: Unpack[OneQueryOptions]) -> str:
    """Write one `select` that returns the rules of a source, and needs no right but to read it.

    Args:
        db: As for `mine`. It is only read, to find the source's columns and their types.
        source: A table or view name, or a SQLAlchemy selectable.
    """
    given = checked_options(options, OPTIONS, takes_files=False)
    if brings_rows(source):
        raise SourceError(
            "source must be a table, a view or a query, because the SQL has to run without sqlassoc."
            " Load the file or frame into the database first, or use mine."
        )
    with connect(db, reads_only=True) as session:
        place = session.db(reads_only=True)
        with open_source(session, place, source, given, has_tables=True, base=None) as (found, _):
            return str(session.macros.one_query(place, given, found))
