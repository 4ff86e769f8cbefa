"""Scoring counts, cross-tabulating columns, and comparing measures."""

from collections.abc import Sequence
from typing import Any

from sqlassoc.catalogue import opened, read_run
from sqlassoc.engines import Database
from sqlassoc.mining import new_run
from sqlassoc.options import documents_options, plain
from sqlassoc.run import Run
from sqlassoc.sources import Source


def install(db: Database, *, schema: str | None = None) -> list[str]:
    """Register `assoc_<measure>(f11, f10, f01, f00)` for each measure, and list their names."""
    with opened(db, schema, create=True) as (session, place), session.transaction(place):
        session.macros.install_functions(place)
    return list(place["functions"])


def compare(
    db: Database,
    name: str = "assoc",
    measures: Sequence[str] | None = None,
    *,
    schema: str | None = None,
) -> Run:
    """Add `<name>_agreement` to a run: how alike each two measures rank its rules.

    A run mined with `negative=True` gets `<name>_pruning` too.
    """
    with opened(db, schema) as (session, place):
        run = read_run(db, session, place, name)
        session.macros.dialect("check_views_compute_right", place, name)
        with session.transaction(place):
            session.macros.compare_measures(place, name, plain(measures))
    return run


@documents_options("crosstab_options")
def crosstab(db: "Database | None", source: Source, **options: Any) -> Run:
    """Store the table of two nominal or ordinal columns, and how they are associated.

    Args:
        db: As for `mine`.
        source: As for `mine`.
    """
    with new_run(db, source, options, "crosstab_options", "check_crosstab") as run:
        run["session"].macros.store_crosstab(run)
    result: Run = run["result"]
    return result
