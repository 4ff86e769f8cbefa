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

from benchmarks import data
from benchmarks.callers import CALLERS, Call, Place
from tests.server import postgres_server

MIN_COUNTS = {"online_retail": 150, "chess": 2400}
TIME_CAP = "60s"

# Each basket and each item gets a number, from which the other columns are made.
SALES = """
create table sales as
select basket, item, basket_number % 4 as store, basket_number % 1500 as customer,
    'name ' || item_number as title, item_number % 20 as aisle, 1 + item_number % 7 as paid,
    date '2026-01-01' + cast(basket_number % 365 as integer) as sold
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
    "time": "sold",
    "negative": True,
    "min_confidence": 0.5,
    "max_basket_size": 200,
}


@contextmanager
def on_duckdb(name):
    with tempfile.TemporaryDirectory() as folder:
        copy = str(shutil.copy(data.duckdb_file(name), Path(folder) / "copy.duckdb"))
        with duckdb.connect(copy) as connection:
            connection.execute(SALES)
        yield Place(copy, partial(duckdb.connect, copy), {"type": "duckdb", "path": copy})


@contextmanager
def on_postgres(name):
    with postgres_server(f"statement_timeout={TIME_CAP}") as server:
        connect = partial(psycopg.connect, server.url(), autocommit=True)
        with connect() as connection:
            data.load_into_postgres(name, connection)
            connection.execute(SALES)
            connection.execute("vacuum analyze sales")
        login = {"host": str(server.folder), "port": 5432, "user": "postgres", "password": ""}
        profile = {"type": "postgres", "dbname": "postgres", "schema": "public"} | login
        yield Place(server.url(), connect, profile)


ENGINES = {"duckdb": on_duckdb, "postgres": on_postgres}


def calls(min_count):
    """What to time, by name. The first stores the run that the operations read."""
    plain = {"basket": "basket", "item": "item", "min_count": min_count}
    return {
        "plain": Call("mine", plain),
        **{name: Call("mine", plain | {name: value}) for name, value in OPTIONS.items()},
        "by": Call("mine", plain | {"by": "store", "min_count": min_count // 4}),
        "top_k": Call("mine", plain | {"top_k": 100}),
        "evaluate": Call("evaluate", {}),
        "evaluate_by": Call("evaluate", {"by": "store"}),
        "evaluate_by_basket_size": Call("evaluate", {"by_basket_size": True}),
        "recommend": Call("recommend", {}),
    }


def view_queries(run):
    one_rule = f"antecedent = (select min(antecedent) from {run}_contingency)"
    whole = ["rules", "links", "itemsets", "measures", "significance"]
    flags = {"measures": "is_redundant", "significance": "fisher_p, is_productive"}
    return {f"all of _{view}": f"select * from {run}_{view}" for view in whole} | {
        f"one antecedent's {columns}": f"select {columns} from {run}_{view} where {one_rule}"
        for view, columns in flags.items()
    }


def time_views(place, run):
    with place.connect() as connection:
        for what, query in view_queries(run).items():
            started = time.perf_counter()
            try:
                connection.execute(query).fetchall()
            except psycopg.errors.QueryCanceled:
                yield what, None
            else:
                yield what, time.perf_counter() - started


def cell(seconds, plain):
    return f"{seconds:.2f} ({seconds / plain:.1f}x)" if seconds else "refused"


@click.command(help=__doc__)
@click.option("--engine", "engines", type=click.Choice(list(ENGINES)), multiple=True)
@click.option("--data", "names", type=click.Choice(list(MIN_COUNTS)), multiple=True)
@click.option("--through", "callers", type=click.Choice(list(CALLERS)), multiple=True)
def main(engines, names, callers):
    callers = callers or list(CALLERS)
    click.echo(f"| engine | data | what | {' | '.join(callers)} |\n{'|---' * (len(callers) + 3)}|")
    for engine in engines or ENGINES:
        for name in names or MIN_COUNTS:
            with ENGINES[engine](name) as place:
                wanted = calls(MIN_COUNTS[name])
                times = [CALLERS[caller](place, wanted) for caller in callers]
                for what in wanted:
                    cells = [cell(seconds.get(what), seconds["plain"]) for seconds in times]
                    click.echo(f"| {engine} | {name} | {what} | {' | '.join(cells)} |")
                for what, seconds in time_views(place, f"{callers[0]}_plain"):
                    figure = cell(seconds, times[0]["plain"])
                    click.echo(f"| {engine} | {name} | {what} | {figure} |")


if __name__ == "__main__":
    main()
