"""The options that narrow or enrich a run, alone and combined, against brute force."""

from random import Random

import pytest

import sqlassoc
from tests.public_data import load_groceries, read_csv
from tests.stores import (
    COLUMNS,
    baskets_by_segment,
    cells_of,
    expected_rules,
    keyed,
    load,
    random_options,
    random_rows,
    spent,
)


@pytest.mark.parametrize("seed", range(15))
def test_combined_options(db, seed):
    random = Random(seed)
    options, rows = random_options(random), random_rows(random)
    load(db, rows)
    run = db.mine(**options)

    segments = baskets_by_segment(rows, options)
    expected = {
        (s, *rule): cells
        for s, baskets in segments.items()
        for rule, cells in expected_rules(baskets, options).items()
    }
    assert {key: cells_of(row) for key, row in keyed(db, "assoc_measures").items()} == expected, (
        options
    )
    assert run.n_rules == len(expected)
    for row in db.dicts("select * from assoc_itemsets"):
        assert row["support_count"] == sum(
            set(row["items"]) <= set(b) for b in segments[row.get("store", "")]
        )
    for (segment, *rule), row in keyed(db, "assoc_rules").items():
        for side, items in zip(["antecedent", "consequent"], rule, strict=True):
            if "value" in options:
                assert row[f"{side}_value"] == spent(segments[segment], items, *rule)
            if "label" in options:
                assert row[f"{side}_labels"] == [
                    item if ":" in item else item.upper() for item in items
                ]
    sqlassoc.compare(db.url, "assoc", ["lift", "phi"])
    for view in (
        name for name in db.relations() if name.startswith("assoc_") and not name.endswith("_data")
    ):
        columns = [
            column[0] for column in db.connection.execute(f"select * from {view}").description
        ]
        spans_segments = view in ("assoc_run", "assoc_differences")
        assert ("store" in columns) == ("by" in options and not spans_segments), view


@pytest.mark.parametrize("rank_by", ["support", "leverage"])
def test_top_k_searches_below_the_first_threshold(db, rank_by):
    random = Random(1)
    baskets = [[item for item in range(15) if random.random() < 0.8] for _ in range(30)]
    baskets += [[100, 101]] * 3 + [[102, 103]]
    options = {"top_k": 5 if rank_by == "leverage" else 120_000, "rank_by": rank_by}
    db.load_baskets(baskets, "integer")
    db.mine(**options)
    assert db.tables() == expected_rules(baskets, options)


def test_other_measures_report_their_floor(db):
    assert "among those that reach the threshold of 2" in repr(
        db.mine("ab×3, cd, ac×2", top_k=1, rank_by="lift")
    )
    assert list(db.tables()) == [(("a",), ("b",))]


@pytest.mark.parametrize("option", ["antecedent", "consequent", "exclude"])
def test_an_unknown_item_offers_near_matches(db, option):
    with pytest.raises(
        sqlassoc.OptionError, match=f"{option}: .*'cream cheese'. Did you mean 'cream cheese '"
    ):
        db.mine([["cream cheese ", "ham"]], **{option: ["ham", "cream cheese"]})


def test_items_of_other_types_can_be_named(db):
    db.load_baskets([[1, 2, 3]], "bigint")
    db.mine(min_count=1, consequent=2, exclude=["3"])
    assert list(db.tables()) == [((1,), (2,))]


def test_commonest_label_rule_text_and_items(db):
    titles = [
        ("a", "Tea"),
        ("a", "tea?"),
        ("a", "tea?"),
        ("a", None),
        ("b", None),
        ("c", "z"),
        ("c", "Z"),
    ]
    db.load([("", 1, item, 1, title) for item, title in titles], COLUMNS)
    db.mine(min_count=1, label="title")
    rule = db.rule("ac", "b")
    assert (rule["rule"], rule["rule_id"]) == ("tea?, Z → b", "1fddc9cf0729628292eb5ffee6ae2fec")
    assert sorted(
        db(f"select side, item from assoc_rule_items where rule_id = '{rule['rule_id']}'")
    ) == [
        ("antecedent", "a"),
        ("antecedent", "c"),
        ("consequent", "b"),
    ]


def test_tiny_segments_are_named_when_they_explode(db):
    rows = [("big", n, str(n % 7 + i), 1, "") for n in range(900) for i in (0, 1)]
    db.load(rows + [("tiny", 0, f"item {i}", 1, "") for i in range(50)], COLUMNS)
    with pytest.raises(sqlassoc.LimitError, match="segments 'tiny': set min_count"):
        db.mine(by="store", min_support=0.01)
    assert db.mine(by="store", min_support=0.01, min_count=2).n_rules == 14


def test_a_few_bulk_baskets_are_pointed_out(db):
    db.load_baskets([range(80)] + [[1, 2]] * 99, "integer")
    assert "1% of baskets with 80 rows or more make 97% of all pairs" in repr(db.mine(min_count=5))
    run = db.mine(min_count=5, max_basket_size=79)
    assert (run.n_baskets, run.notes) == (99, [])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"by": "support"}, "'support' is taken"),
        ({"value": "item"}, "must hold numbers"),
        ({"top_k": 1, "rank_by": "improvement"}, "shorter"),
    ],
)
def test_refusals(db, options, message):
    db.load([(1, "a", 1)], "basket integer, item text, support integer")
    with pytest.raises(sqlassoc.Error, match=message):
        db.mine(**options)


def test_groceries_hierarchy_has_no_tautologies(db, shared):
    load_groceries(db, shared)
    tree = [tuple(row.values()) for row in read_csv(shared / "data/groceries_hierarchy.csv")]
    db.load(tree, "item text, level2 text, level1 text", "tree")
    db.mine(min_support=0.01, hierarchy="tree")
    found = db.itemsets()
    assert found["sausage",] < found["level2:sausage",]
    lines = [{item, f"level2:{kind}", f"level1:{area}"} for item, kind, area in tree]
    assert not any(len(line.intersection(items)) > 1 for items in found for line in lines)
    assert found["level2:sausage", "whole milk"] > found["sausage", "whole milk"]


def test_a_hierarchy_added_to_a_run_with_negative(db):
    db.mine("ab, ac", min_count=1, negative=True)
    db("create view mine as select item_a, item_b from assoc_pairs")
    db.load([("a", "x"), ("b", "x")], "item text, aisle text", "aisles")
    db.mine(min_count=1, negative=True, hierarchy="aisles")
    assert sorted(db("select * from mine")) == [
        ("a", "b"),
        ("a", "c"),
        ("aisle:x", "c"),
        ("b", "c"),
    ]
