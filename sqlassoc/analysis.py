"""Scoring counts, cross-tabulating columns, and comparing measures."""

from collections.abc import Sequence
from typing import Unpack

from sqlassoc.catalogue import opened, read_run
from sqlassoc.engines import Database
from sqlassoc.jobs import CROSSTAB, open_job
from sqlassoc.option_types import CrosstabOptions
from sqlassoc.options import documents_options, plain
from sqlassoc.run import Run
from sqlassoc.sources import Source


def install(db: Database, *, schema: str | None = None) -> list[str]:
    """Register `assoc_mine`, and `assoc_<measure>` for each measure. Returns their names."""
    with opened(db, schema, create=True) as (session, place), session.transaction(place):
        return list(session.macros.install_functions(place))


def compare(
    db: Database,
    name: str = "assoc",
    measures: Sequence[str] | None = None,
    *,
    schema: str | None = None,
) -> Run:
    """Add the view `<name>_agreement`, which shows how far measures agree in ranking the rules.

    A run mined with `negative=True` also gets `<name>_pruning`, which shows how many pairs a
    higher threshold would remove.
    """
    with opened(db, schema) as (session, place):
        run = read_run(db, session, place, name)
        session.macros.dialect("check_views_compute_right", place, name)
        with session.transaction(place):
            session.macros.compare_measures(place, name, plain(measures))
    return run


@documents_options(CROSSTAB.options)
def crosstab(db: Database | None, source: Source, **options: Unpack[CrosstabOptions]) -> Run:
    """Count each combination of two columns' values, and test whether the columns are related.

    Args:
        db: As for `mine`.
        source: As for `mine`.
    """
    with open_job(CROSSTAB, db, source, options) as work:
        work.macros.store_crosstab(work.job)
        return work.stored_run()
