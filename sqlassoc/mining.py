"""Steps through the Apriori levels. `sql/run.sql` says what each phase does."""

import logging
from typing import Unpack

from sqlassoc.engines import Database
from sqlassoc.jobs import MINING, SEQUENCES, OpenJob, open_job
from sqlassoc.option_types import MiningOptions, SequenceOptions
from sqlassoc.options import documents_options
from sqlassoc.records import Results, Search
from sqlassoc.run import Run
from sqlassoc.sources import Source

log = logging.getLogger("sqlassoc")


@documents_options(MINING.options)
def mine(db: Database | None, source: Source, **options: Unpack[MiningOptions]) -> Run:
    """Mine association rules inside a database, and store them there as views.

    Most sources need only `basket` and `item`. If you give neither `min_support` nor `min_count`,
    sqlassoc chooses from the data how many baskets a rule needs.

    Args:
        db: A DuckDB file, a URL, a SQLAlchemy Engine or Connection, a DuckDB connection,
            a SparkSession, or None for memory.
        source: A table or view name, a SQLAlchemy selectable, a path, a data frame or a list of
            lists. It is only read.
    """
    with open_job(MINING, db, source, options) as work:
        return _mine(work)


@documents_options(SEQUENCES.options)
def sequences(db: Database | None, source: Source, **options: Unpack[SequenceOptions]) -> Run:
    """Find what customers buy next, and store that as a run: "who buys X now buys y soon after".

    Args:
        db: As for `mine`.
        source: As for `mine`, with one row for each item that a customer bought at some time.
    """
    with open_job(SEQUENCES, db, source, options) as work:
        return _mine(work)


def _mine(work: OpenJob) -> Run:
    sql = work.macros
    log.info("Reading baskets")
    job = sql.claim_name(work.job)
    baskets = sql.read_baskets(job)

    thresholds = sql.first_thresholds(job, baskets)
    while thresholds:
        search: Search = sql.count_first_level(job, baskets, thresholds)
        while search["lists"]:
            log.info("Counting level %d (%s)", len(search["levels"]) + 1, _found(search))
            search = sql.count_next_level(job, search)
        results: Results = sql.derive_rules(job, search)
        thresholds = results["retry"]  # top_k may have to search again, lower down

    log.info("Storing rules (%s)", _found(search))
    sql.store_rules(job, results)
    return work.stored_run()


def _found(search: Search) -> str:
    return f"{sum(level['size'] for level in search['levels']):,} itemsets so far"
