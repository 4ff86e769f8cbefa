"""Times `sql` and `assoc_mine` beside `mine`, and beside the self-join that an analyst would write."""

import time
from contextlib import contextmanager

import click
import duckdb
import psycopg

import sqlassoc
from benchmarks import data
from benchmarks.cases import Case
from tests.server import postgres_server

CASES = [Case("retail", "0.0002", 3), Case("skewed_10M", "0.001", 3)]
READ = "select count(*), sum(lift) from ({}) as rules"

# Rules of two and three items, from the distinct rows of frequent items.
SELF_JOIN = """
with distinct_lines as (select distinct basket, item from lines),
singles as (select item as a, count(*) as n from distinct_lines group by 1 having count(*) >= {least}),
kept as (select basket, item from distinct_lines join singles on a = item),
pairs as (
    select x.item as a, y.item as b, count(*) as n
    from kept as x join kept as y on y.basket = x.basket and y.item > x.item
    group by 1, 2 having count(*) >= {least}
),
triples as (
    select x.item as a, y.item as b, z.item as c, count(*) as n
    from kept as x
    join kept as y on y.basket = x.basket and y.item > x.item
    join pairs on pairs.a = x.item and pairs.b = y.item
    join kept as z on z.basket = x.basket and z.item > y.item
    group by 1, 2, 3 having count(*) >= {least}
)
select 2 * (select count(*) from pairs) + 3 * (select count(*) from triples)
"""


@contextmanager
def on_duckdb(name, _seconds):
    with duckdb.connect() as connection:
        connection.execute(f"attach '{data.duckdb_file(name)}' as data (read_only)")
        connection.execute("set enable_progress_bar = false; create table lines as from data.lines")
        yield connection, connection


@contextmanager
def on_postgres(name, seconds):
    with (
        postgres_server() as server,
        psycopg.connect(server.url(), autocommit=True) as connection,
    ):
        data.load_into_postgres(name, connection)
        connection.execute(f"set statement_timeout = '{seconds}s'")
        yield server.url(), connection


ENGINES = {"duckdb": on_duckdb, "postgres": on_postgres}


def race(db, connection, case):
    """Give each way's seconds, or None if it was stopped. All must find as many rules."""
    options = {"basket": "basket", "item": "item", "min_support": float(case.support)}
    least = case.min_count(data.count_baskets(case.data))
    sqlassoc.install(db)

    def mined():
        sqlassoc.mine(db, "lines", **options, max_length=3)
        return READ.format("select * from assoc_rules")

    select = sqlassoc.sql(db, "lines", **options)
    function = f"select * from assoc_mine('select basket, item from lines', {case.support}, 3)"
    queries = [None, READ.format(select), READ.format(function), SELF_JOIN.format(least=least)]
    seconds, sizes = [], set()
    for query in queries:
        started = time.perf_counter()
        try:
            sizes.add(connection.execute(query or mined()).fetchone()[0])
            seconds.append(time.perf_counter() - started)
        except psycopg.errors.QueryCanceled:
            seconds.append(None)
    if len(sizes) != 1:
        raise click.ClickException(f"The numbers of rules of {case} differ: {sizes}")
    return seconds


@click.command(help=__doc__)
@click.option("--engine", "engines", type=click.Choice(list(ENGINES)), multiple=True)
@click.option("--only", default="", help="Keep the cases whose name holds this text.")
@click.option("--time-cap", default=120, help="Seconds for one query on PostgreSQL.")
def main(engines, only, time_cap):
    click.echo(f"| engine | case | mine | sql | assoc_mine | self-join |\n{'|---' * 6}|")
    for engine in engines or ENGINES:
        for case in (case for case in CASES if only in case.data and data.is_available(case.data)):
            with ENGINES[engine](case.data, time_cap) as (db, connection):
                cells = [f"{s:.2f}" if s else f">{time_cap}" for s in race(db, connection, case)]
            click.echo(f"| {engine} | {case} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
