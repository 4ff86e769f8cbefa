"""Compares scores for `<name>_neighbours` by how often they find an item of a held-out basket.

Four baskets in five are mined. In each other one, every item in turn is the one on show, and
each other item is a hit if it is among that item's neighbours.
"""

import click
import duckdb

import sqlassoc
from benchmarks import data
from sqlassoc.macros import common_macros

MIN_COUNTS = {"groceries": 5, "online_retail": 20, "retail": 10}
SCORES = ["confidence", "cosine", "phi", "leverage", "lift"]

SPLIT = """
create table mined as from data.lines where hash(basket) % 5 > 0;
create table held_out as select distinct basket, item from data.lines where hash(basket) % 5 = 0
"""
BEST_SELLERS = """
select item, neighbour
from (select distinct item from held_out),
    (select item as neighbour, count(*) as n from mined group by 1 order by n desc limit 11)
where item <> neighbour
qualify row_number() over (partition by item order by n desc) <= 10
"""
# Each basket weighs the same, however many pairs it has.
HIT_RATE = """
select avg(share) from (
    select count(neighbour) / count(*) as share
    from held_out as shown
    join held_out as other on other.basket = shown.basket and other.item <> shown.item
    left join ({}) as offered on offered.item = shown.item and neighbour = other.item
    group by shown.basket
)
"""


def hit_rates(name):
    with duckdb.connect() as db:
        db.execute(f"attach '{data.duckdb_file(name)}' as data (read_only); {SPLIT}")
        options = {"basket": "basket", "item": "item", "max_length": 2}
        mined = sqlassoc.mine(db, "mined", **options, min_count=MIN_COUNTS[name])
        run = common_macros().stored_run({"namespace": "main"}, mined.options, mined.item_type)
        queries = [common_macros().neighbours_view(run, score) for score in SCORES]
        return [db.execute(HIT_RATE.format(q)).fetchone()[0] for q in [*queries, BEST_SELLERS]]


@click.command(help=__doc__)
def main():
    click.echo(f"| data | {' | '.join(SCORES)} | best sellers |\n{'|---' * (len(SCORES) + 2)}|")
    for name in MIN_COUNTS:
        click.echo(f"| {name} | {' | '.join(f'{rate:.1%}' for rate in hit_rates(name))} |")


if __name__ == "__main__":
    main()
