"""Each way to count gives the oracle's rows. The sizes that call for one are lowered to force it."""

import logging
from random import Random

import pytest

import sqlassoc
from sqlassoc.macros import macros_for
from tests import oracle

MIN_COUNT = 3


@pytest.fixture
def mine_with(monkeypatch, caplog):
    def mine(db, numbers, more_baskets=()):
        """Gives the statements of each step."""
        for name, number in numbers.items():
            monkeypatch.setattr(macros_for(db.engine), name, lambda *_, number=number: number)
        random = Random(7)
        items, weights = range(80), [1 / (rank + 3) for rank in range(80)]
        baskets = [random.choices(items, weights, k=random.randint(1, 8)) for _ in range(250)]
        baskets += [*baskets[:9], *more_baskets]
        db.load_baskets(baskets, "integer")
        with caplog.at_level(logging.DEBUG, "sqlassoc.sql"):
            db.mine(min_count=MIN_COUNT, max_length=3)
        counts = oracle.itemsets(baskets, MIN_COUNT, 3)
        assert any(len(itemset) == 3 for itemset in counts)
        assert db.itemsets() == counts

        statements = {}
        for record in caplog.records:
            if record.name == "sqlassoc.sql":
                statements.setdefault(record.args[0], []).append(record.args[2])
        return statements

    return mine


def test_batches(db, mine_with):
    statements = mine_with(db, {"pairs_in_a_batch": 400})
    assert len(statements["count level 2"]) > 2
    assert len(statements["count level 3"]) > 1


SHARED_STEPS = [
    "code items",
    "code baskets",
    "count level 2",
    "project level 2",
    "count level 3",
]


@pytest.mark.parametrize("by_prefix", [False, True])
def test_shares(postgres, mine_with, by_prefix):
    numbers = {"rows_worth_sharing": 0} | ({"prefixes_a_slice": 1} if by_prefix else {})
    statements = mine_with(postgres, numbers)
    assert all(statements[step][0].count("_share_") == 3 for step in SHARED_STEPS)
    assert any("prefix % 3" in statement for statement in statements["share out"]) == by_prefix
    assert not postgres("select from pg_proc where proname like 'sqlassoc%'")


@pytest.mark.parametrize(
    ("setting", "n_shares"),
    [
        ("alter database {database} set max_parallel_workers_per_gather = 4", 5),
        ("alter database {database} set max_parallel_workers = 0", 0),
    ],
)
def test_shares_follow_the_servers_workers(postgres, mine_with, setting, n_shares):
    [(database,)] = postgres("select current_database()")
    postgres(setting.format(database=database))
    statements = mine_with(postgres, {"rows_worth_sharing": 0})
    assert statements["count level 2"][0].count("_share_") == n_shares


@pytest.mark.parametrize(
    "key",
    [
        "'order ' || basket",
        "cast(md5(cast(basket as text)) as uuid)",
        "round(cast(basket as numeric), item)",
        "cast(basket as money)",
        "-basket",
        "nullif(basket, 3)",
    ],
)
@pytest.mark.parametrize("is_packed", [False, True])
def test_shares_keep_each_basket_whole(postgres, monkeypatch, key, is_packed):
    monkeypatch.setattr(macros_for("postgres"), "rows_worth_sharing", lambda: 0)
    monkeypatch.setattr(macros_for("postgres"), "postgres__packs_baskets", lambda: is_packed)
    baskets = [[0, 1, 2]] * 20 + [[1, 2]] * 20
    postgres.load_baskets(baskets, "integer")
    postgres(f"create view keyed as select {key} as basket, item from lines")
    sqlassoc.mine(postgres.url, "keyed", basket="basket", item="item", min_count=1)
    assert postgres.itemsets() == oracle.itemsets(baskets[key.startswith("nullif") :], 1)


@pytest.mark.parametrize("groups_in_cache", [0, 10**9])
def test_shares_of_several_batches(postgres, mine_with, groups_in_cache):
    numbers = {"rows_worth_sharing": 0, "pairs_in_a_batch": 400}
    statements = mine_with(postgres, numbers | {"postgres__groups_in_cache": groups_in_cache})
    assert len(statements["count level 2"]) > 2
    assert all(batch.count("_share_") == 3 for batch in statements["count level 2"])


def test_a_packed_copy_counts_rows_without_a_key_or_an_item(postgres, caplog):
    postgres(
        "create table lines as select * from (values ('a', 1, 'tea'), ('a', 1, 'jam'),"
        " ('a', 1, 'jam'), ('a', 2, 'tea'), ('b', 1, null), (null, 1, 'tea'), ('a', null, 'tea'),"
        " ('a', null, 'jam')) as lines (store, ticket, item)"
    )
    with caplog.at_level(logging.DEBUG, "sqlassoc.sql"):
        run = sqlassoc.mine(
            postgres.url, "lines", basket=["store", "ticket"], item="item", min_count=1
        )
    assert "leading_key" in caplog.text
    assert (run.n_baskets, run.n_skipped_rows) == (3, 3)
    assert postgres.itemsets() == oracle.itemsets([["tea", "jam"], ["tea"], []], 1)


def test_counting_one_item_at_a_time(postgres, mine_with):
    statements = mine_with(postgres, {"postgres__groups_in_cache": 0})
    assert all("get_byte" in statements[f"count level {n}"][0] for n in (2, 3))


def test_counting_codes_of_two_bytes(postgres, monkeypatch):
    monkeypatch.setattr(macros_for("postgres"), "postgres__groups_in_cache", lambda: 0)
    baskets = [[item, item + 1, item + 300] for item in range(600)] * 2
    postgres.load_baskets(baskets, "integer")
    postgres.mine(min_count=2)
    assert postgres.itemsets() == oracle.itemsets(baskets, 2)


def test_a_cell_for_each_pair(duck, mine_with):
    statements = mine_with(duck, {"pairs_worth_a_sieve": 0})
    assert "count common pairs" in statements
    assert "sift rare pairs" not in statements


def test_the_sieve(duck, mine_with):
    statements = mine_with(duck, {"pairs_worth_a_sieve": 0, "fewest_cells": 50})
    assert {"count common pairs", "sift rare pairs"} <= set(statements)


def test_giants(db, mine_with):
    numbers = {"pairs_in_a_batch": 1000, "longest_ordinary_list": 20}
    statements = mine_with(db, numbers, more_baskets=[range(80), range(1, 80)])
    assert all("join giants" in statement for statement in statements["count level 2"])


def test_ordering_by_prefix(db, mine_with):
    statements = mine_with(db, {"pairs_worth_ordering": 0, "candidates_worth_ordering": 0})
    assert ("order by prefix" in statements["project level 2"][0]) == (db.engine == "duckdb")


def test_codes_that_share_a_bit(db, mine_with):
    assert "code & 63" in mine_with(db, {"widest_mask": 64})["project level 2"][0]


@pytest.mark.parametrize("codes_in_head", [0, 3, 63])
def test_rules_of_codes_in_either_part_of_a_key(db, monkeypatch, codes_in_head):
    """Among over 100 items, a code such as 1 is also the start or the end of others."""
    monkeypatch.setattr(macros_for(db.engine), "codes_in_head", lambda: codes_in_head)
    baskets = [[item, item + 10, item + 100, item % 3] for item in range(3, 60)]
    db.load_baskets(baskets, "integer")
    db.mine(min_count=1, max_consequent=None)
    assert db.tables() == oracle.tables(
        oracle.itemsets(baskets, 1), len(baskets), max_consequent=None
    )


def test_gathering_in_parts(duck, mine_with):
    statements = mine_with(duck, {"few_rows": 0, "duckdb__rows_at_once": 400})
    assert len(statements["code baskets"]) > 2


def test_unmerged_baskets(db, mine_with):
    [statement] = mine_with(db, {"merging_pays": False})["code baskets"]
    assert "group by list" not in statement


def test_applying_a_run_in_shares(postgres, mine_with, monkeypatch):
    mine_with(postgres, {})

    def apply(name):
        sqlassoc.recommend(postgres.url, "assoc", "lines", into=f"{name}_offers")
        sqlassoc.evaluate(postgres.url, "assoc", "lines", into=name, by_basket_size=True)
        postgres.mine(name=f"{name}_all", min_count=MIN_COUNT, negative=True, max_length=2)
        queries = [
            f"select * from {name}_offers",
            f"select antecedent, consequent, round(cast(mh_p as numeric), 9) from {name}_adjusted",
            f"select item_a, item_b, f11 from {name}_all_pairs",
        ]
        return [postgres(f"{query} order by 1, 2") for query in queries]

    monkeypatch.setattr(macros_for("postgres"), "rows_worth_sharing", lambda: float("inf"))
    whole = apply("whole")
    monkeypatch.setattr(macros_for("postgres"), "rows_worth_sharing", lambda: 0)
    assert all(whole)
    assert apply("shared") == whole
