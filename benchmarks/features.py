"""Times each option, operation and view beside the plain run, on a sparse and a dense data set."""

import shutil
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click
import duckdb
import psycopg

import sqlassoc
from benchmarks import data
from tests.server import postgres_server

MIN_COUNTS = {"online_retail": 150, "chess": 2400}
TIME_CAP = "60s"

# Each basket and each item gets a number, from which the other columns are made.
SALES = """
create table sales as
select basket, item, basket_number % 4 as store, basket_number % 1500 as customer,
    'name ' || item_number as title, item_number % 20 as aisle, 1 + item_number % 7 as paid
from (
    select *, dense_rank() over (order by basket) as basket_number,
        dense_rank() over (order by item) as item_number
    from lines
) as numbered
order by basket
"""

OPTIONS = {
    "where": "paid > 0",
    "label": "title",
    "category": "aisle",
    "value": "paid",
    "customer": "customer",
    "negative": True,
    "min_confidence": 0.5,
    "max_basket_size": 200,
}


@contextmanager
def on_duckdb(name):
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copy(data.duckdb_file(name), Path(folder) / "copy.duckdb")
        with duckdb.connect(copy) as connection:
            connection.execute(SALES)
            yield connection, connection


@contextmanager
def on_postgres(name):
    with (
        postgres_server(f"statement_timeout={TIME_CAP}") as server,
        psycopg.connect(server.url(), autocommit=True) as connection,
    ):
        data.load_into_postgres(name, connection)
        connection.execute(SALES)
        connection.execute("vacuum analyze sales")
        yield server.url(), connection


ENGINES = {"duckdb": on_duckdb, "postgres": on_postgres}


def actions(db, connection, min_count):
    """What to time, by name. The first stores the run that the operations and views read."""
    mine = partial(sqlassoc.mine, db, "sales", basket="basket", item="item", min_count=min_count)
    evaluate = partial(sqlassoc.evaluate, db, "assoc", "sales")

    def read(query):
        return lambda: connection.execute(query).fetchall()

    one_rule = "antecedent = (select min(antecedent) from assoc_contingency)"
    return {
        "plain": mine,
        **{name: partial(mine, name=f"with_{name}", **{name: v}) for name, v in OPTIONS.items()},
        "by": partial(mine, name="by_store", by="store", min_count=min_count // 4),
        "top_k": partial(mine, name="top", top_k=100),
        "evaluate": partial(evaluate, into="again"),
        "evaluate by store": partial(evaluate, into="stores", by="store"),
        "evaluate by_basket_size": partial(evaluate, into="sizes", by_basket_size=True),
        "recommend": partial(sqlassoc.recommend, db, "assoc", "sales", into="offers"),
        "shortlist": lambda: sqlassoc.load(db, "assoc").shortlist(),
        **{
            f"all of _{view}": read(f"select * from assoc_{view}")
            for view in ("rules", "links", "itemsets", "measures", "significance")
        },
        **{
            f"one antecedent's {column}": read(
                f"select {column} from assoc_{view} where {one_rule}"
            )
            for view, column in [
                ("measures", "is_redundant"),
                ("significance", "fisher_p"),
                ("significance", "is_productive"),
            ]
        },
    }


def seconds_of(action):
    """None if the action was refused, or stopped at the cap."""
    started = time.perf_counter()
    try:
        action()
    except (sqlassoc.Error, psycopg.errors.QueryCanceled):
        return None
    return time.perf_counter() - started


@click.command(help=__doc__)
@click.option("--engine", "engines", type=click.Choice(list(ENGINES)), multiple=True)
@click.option("--data", "names", type=click.Choice(list(MIN_COUNTS)), multiple=True)
def main(engines, names):
    click.echo("| engine | data | what | seconds | times the plain run |\n|---|---|---|---|---|")
    for engine in engines or ENGINES:
        for name in names or MIN_COUNTS:
            with ENGINES[engine](name) as (db, connection):
                timed = actions(db, connection, MIN_COUNTS[name])
                timed["plain"]()  # loads the macros, and fills the caches
                plain = seconds_of(timed["plain"])
                for what, action in timed.items():
                    seconds = plain if what == "plain" else seconds_of(action)
                    figures = f"{seconds:.2f} | {seconds / plain:.1f}" if seconds else "refused | "
                    click.echo(f"| {engine} | {name} | {what} | {figures} |")


if __name__ == "__main__":
    main()
