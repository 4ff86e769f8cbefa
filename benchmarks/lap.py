"""Times one contender on one case. The race starts this in a process of its own."""

import gc
import json
import resource
import sys
import time

import duckdb

import sqlassoc
from benchmarks.cases import Case
from benchmarks.contenders import CONTENDERS
from benchmarks.databases import DuckDB, Postgres


def warm_up(database):
    """Finish late imports and compile the templates, as the peers' imports are off the clock too."""
    db = database.db if isinstance(database, Postgres) else duckdb.connect()
    (database if isinstance(database, Postgres) else db).execute(
        "create table warm as select 1 as basket, unnest(array[1, 2, 3]) as item"
    )
    sqlassoc.mine(db, "warm", basket="basket", item="item", name="warm", min_count=1)


def main(contender, case, n_baskets, url, memory_limit):
    case = Case(*case)
    database = Postgres(url) if url else DuckDB(case.data, memory_limit)
    if contender == "sqlassoc":
        warm_up(database)
    gc.disable()  # collecting millions of fresh tuples would slow the peers down
    print("started", flush=True)
    started = time.perf_counter()
    totals = database.read(CONTENDERS[contender](database, case, n_baskets))
    seconds = time.perf_counter() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    print(json.dumps({"seconds": seconds, "totals": totals, "peak": peak}))


if __name__ == "__main__":
    main(*json.loads(sys.argv[1]))
