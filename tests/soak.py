"""Kills re-runs at seeded random moments, and checks what is left. `python -m tests.soak [KILLS]`."""

import subprocess
import sys
import tempfile
import time
from collections import Counter
from random import Random

from tests.databases import DuckDB, Postgres
from tests.server import postgres_server

THRESHOLDS = (25, 40)
RUN = """
import sys, sqlassoc
print(flush=True)
sqlassoc.mine(sys.argv[1], "lines", basket="basket", item="item", min_count=int(sys.argv[2]))
"""


def load_shop(db):
    random = Random(0)
    db.load_baskets(
        [[item for item in range(30) if random.random() < 0.25] for _ in range(3000)], "integer"
    )


def results(db):
    """The rules and the catalogue, which must always agree."""
    return db("""select count(*), sum(f11), sum(f00), (select count(*) from assoc_itemsets),
                 (select n_rules from sqlassoc_runs) from assoc_contingency""")


def soak(db, kills, seed=0):
    """Returns how often the old results were left, and how often the new."""
    load_shop(db)
    whole, source = {}, db("select count(*), sum(basket * item) from lines")
    for threshold in THRESHOLDS:
        seconds = db.mine(min_count=threshold).seconds
        whole[threshold] = results(db)
    relations, random, outcomes = db.relations(), Random(seed), Counter()
    for _ in range(kills):
        [old] = [t for t in THRESHOLDS if results(db) == whole[t]]
        [new] = set(THRESHOLDS) - {old}
        with (
            db.released(),
            subprocess.Popen(
                [sys.executable, "-c", RUN, db.url, str(new)], stdout=subprocess.PIPE
            ) as run,
        ):
            run.stdout.readline()
            time.sleep(random.uniform(0, 0.2 + 1.3 * seconds))
            run.kill()
        left = results(db)
        assert left in whole.values()
        assert (db.relations(), db("select count(*), sum(basket * item) from lines")) == (
            relations,
            source,
        )
        outcomes["old" if left == whole[old] else "new"] += 1
    db.mine(min_count=THRESHOLDS[0])
    assert results(db) == whole[THRESHOLDS[0]]
    return outcomes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, postgres_server() as server:
        for database in (DuckDB(f"{folder}/soak.duckdb"), Postgres(server.url())):
            print(database.engine, dict(soak(database, int(sys.argv[1]) if sys.argv[1:] else 100)))
