"""Times queries for one rule or item among millions, and measures what mining again costs."""

import tempfile
from functools import partial
from pathlib import Path

import click
import duckdb
import psycopg

import sqlassoc
from benchmarks import data
from benchmarks.interfaces import COLUMNS, copy_of, query, show
from tests.server import postgres_server

CHESS = COLUMNS | {"min_support": 0.6}
ONE_RULE = "antecedent = array[29, 52, 58] and consequent = array[40]"
SIZE_OF_RESULTS = """
select sum(pg_total_relation_size(relation)) from sqlassoc_relations
where run = 'again' and kind = 'table'
"""


def look_up(engine, db, connection):
    sqlassoc.mine(db, "lines", **CHESS)
    [rule_id] = connection.execute(f"select rule_id from assoc_rules where {ONE_RULE}").fetchone()
    for what in [
        f"* from assoc_rules where {ONE_RULE}",
        f"* from assoc_rules where rule_id = '{rule_id}'",
        f"* from assoc_rule_items where rule_id = '{rule_id}'",
        f"* from assoc_measures where {ONE_RULE}",
        f"fisher_p, p_bonferroni, is_productive from assoc_significance where {ONE_RULE}",
        "* from assoc_itemsets where items = array[29, 52, 58]",
        "* from assoc_links where 29 in (item_a, item_b)",
    ]:
        query(connection, f"{engine}: {what}", f"select {what}")


def mine_again(url, connection, n_runs=100):
    show("PostgreSQL: chess 0.6 again", partial(sqlassoc.mine, url, "lines", **CHESS), repeats=1)
    sizes = []
    for _ in range(n_runs + 1):
        sqlassoc.mine(url, "lines", **COLUMNS, min_support=0.8, name="again")
        sizes.append(connection.execute(SIZE_OF_RESULTS).fetchone()[0])
    click.echo(
        f"After {n_runs} more runs, the results take {sizes[-1] / sizes[0]:.1f} times the space."
    )


@click.command(help=__doc__)
def main():
    click.echo("| what | seconds |\n|---|---|")
    with (
        tempfile.TemporaryDirectory() as folder,
        duckdb.connect(copy_of("chess", Path(folder))) as db,
    ):
        look_up("DuckDB", db, db)
    with postgres_server() as server, psycopg.connect(server.url(), autocommit=True) as connection:
        data.load_into_postgres("chess", connection)
        look_up("PostgreSQL", server.url(), connection)
        first = partial(sqlassoc.mine, server.url(), "lines", **CHESS, name="first")
        show("PostgreSQL: chess 0.6 under a new name", first, repeats=1)
        mine_again(server.url(), connection)


if __name__ == "__main__":
    main()
