"""Small inputs of the kinds that have tripped other miners."""

import datetime
import math
import uuid

import pytest

import sqlassoc

NO_SUCH_TYPE = pytest.mark.not_on_spark("the type")
TEXTBOOK = [
    ((150, 50, 650, 150), {"support": 0.15, "confidence": 0.75, "lift": 0.9375, "phi": -0.0625}),
    ((880, 50, 50, 20), {"lift": 1.017, "phi": 0.232, "cosine": 0.946}),
    ((20, 50, 50, 880), {"lift": 4.082, "phi": 0.232, "cosine": 0.286}),
    ((15, 5, 75, 5), {"lift": 0.8333}),
    ((420, 180, 280, 120), {"lift": 1, "phi": 0}),
    ((2000, 1000, 1750, 250), {"support": 0.4, "confidence": 0.667, "lift": 0.889}),
    ((60, 10, 10, 20), {"phi": 0.5238}),
    ((20, 10, 10, 60), {"phi": 0.5238}),
]


@pytest.mark.parametrize(("cells", "expected"), TEXTBOOK)
def test_textbook_tables(db, cells, expected):
    db.mine("XY×{}, X×{}, Y×{}, z×{}".format(*cells), min_count=1)
    rule = db.rule("X", "Y")
    assert {name: rule[name] for name in expected} == pytest.approx(expected, abs=5e-4)

    f11, f10, f01, f00 = cells
    d = f11 * f00 - f10 * f01
    for view, measure in [("lift", "lift"), ("phi", "phi"), ("is", "cosine")]:
        row = db.rule("X", "Y", f"assoc_{view}")
        assert (row["f11"], row["f10"], row["f01"], row["f00"]) == cells
        assert row[measure] == rule[measure]
        assert row["correlation"] == ("positive" if d > 0 else "negative" if d else "independent")
        assert row["chi_squared"] == pytest.approx(sum(cells) * rule["phi"] ** 2)


@pytest.mark.parametrize(
    ("count", "n", "support"), [(7, 100, 0.07), (29, 100, 0.29), (5, 6, 5 / 6)]
)
def test_support_is_inclusive_and_exact(db, count, n, support):
    assert db.mine(f"ab×{count}, c×{n - count}", min_support=support).min_count == count
    assert db.itemsets()["a", "b"] == count
    assert db.mine(min_support=math.nextafter(support, 1)).min_count == count + 1


@pytest.mark.parametrize(
    ("both", "alone", "confidence"), [(3, 1, 0.75), (7, 93, 0.07), (1, 9, 0.1)]
)
def test_confidence_is_inclusive_and_exact(db, both, alone, confidence):
    db.mine(f"ab×{both}, a×{alone}, c", min_count=1, min_confidence=confidence)
    assert db.rule("a", "b")["confidence"] == confidence
    assert db.mine(min_count=1, min_confidence=math.nextafter(confidence, 1)).n_rules == 1


def test_item_in_every_basket(db):
    db.mine("ab, ac, ad", min_count=1)
    assert db.value("select support from assoc_itemsets where items = array['a']") == 1
    assert (db.rule("b", "a")["lift"], db.rule("b", "a")["phi"]) == (1, None)
    assert db.rule("b", "a", "assoc_phi")["chi_squared"] is None


def test_perfect_association(db):
    db.mine("ab×2, c×2", min_count=1)
    assert db.rule("a", "b")["phi"] == 1


def test_repeated_rows_count_once(db):
    assert db.mine("aaab, a", min_count=1).n_baskets == 2
    assert db.itemsets() == {("a",): 2, ("b",): 1, ("a", "b"): 1}
    assert db.mine(min_count=3).n_itemsets == 0


def test_nulls(db):
    db.load([(1, "a"), (1, None), (2, None), (None, "a")])
    run = db.mine(min_count=1)
    assert (run.n_baskets, run.n_skipped_rows, db.itemsets()) == (2, 1, {("a",): 1})
    assert "Skipped 1 row" in repr(run)


def test_basket_of_several_columns(db):
    rows = [(1, 1, "a"), (1, 1, "b"), (1, 2, "a"), (2, 1, "b"), (None, 1, "a"), (2, None, "a")]
    db.load(rows, "member integer, day integer, item text")
    run = db.mine(basket=["member", "day"], min_count=1)
    assert (run.n_baskets, run.n_skipped_rows) == (3, 2)
    assert db.tables()[("a",), ("b",)] == (1, 1, 1, 0)


def test_where_applies_before_counting(db):
    run = db.mine(
        "ab, ab, c%, c", where="basket = 0 or item like '%!%' escape '!' -- note", min_count=1
    )
    assert run.n_baskets == 2
    assert db.itemsets() == {("a",): 1, ("b",): 1, ("%",): 1, ("a", "b"): 1}


def test_a_volatile_source_is_read_once(db):
    db.load_baskets("abc×300")
    run = db.mine(where="random() < 0.3", min_count=1)
    counts = db.itemsets()
    sizes = [sum(n for items, n in counts.items() if len(items) == k) for k in (1, 2, 3)]
    assert sizes[0] - sizes[1] + sizes[2] == run.n_baskets


def test_large_cells_do_not_overflow(db):
    numbers = "range(480000)" if db.engine == "spark" else "generate_series(0, 479999)"
    db(f"""create table lines as
          select basket, item from {numbers} as b(basket), (values ('X'), ('Y'), ('z')) as i(item)
          where item = 'z' or item = 'X' and basket % 2 = 0 or item = 'Y' and basket % 4 < 2""")
    db.mine(min_count=1)
    row = db.rule("X", "Y", "assoc_phi")
    assert (row["f11"], row["f00"], row["phi"], row["correlation"]) == (
        120_000,
        120_000,
        0,
        "independent",
    )


def test_no_hidden_cap_on_length(db):
    run = db.mine("abcdefghijkl", min_count=1)
    assert run.itemsets_by_length == {k: math.comb(12, k) for k in range(1, 13)}
    assert db("select count(*), max(length) from assoc_itemsets") == [(4095, 12)]


@pytest.mark.parametrize(("baskets", "largest"), [([], 0), ([[], []], 0), ("aab, a, c", 2)])
def test_nothing_frequent(db, baskets, largest):
    run = db.mine(baskets, min_count=5)
    assert f"largest count seen is {largest}" in repr(run)
    assert db("select items, length, support_count, support from assoc_itemsets") == []
    assert db("select antecedent, consequent, lift, phi, cosine from assoc_rules") == []
    assert db.mine("ab×5", min_count=5).n_rules == len(db.tables()) == 2


@pytest.mark.parametrize("options", [{}, {"min_support": 0.5}])
def test_empty_table(db, options):
    assert db.mine([], **options).n_baskets == 0


def test_awkward_items_stay_whole_and_sort_by_code_point(db):
    items = [
        "a,b",
        "{a}",
        '"',
        "it's",
        "NULL",
        "50%",
        ":x",
        "{{ 1 }}",
        "é",
        "牛奶",
        "",
        "Z",
        "\\",
        "a ",
    ]
    db.mine([items], min_count=1, max_length=3)
    found = db.itemsets()
    assert {one for one, *more in found if not more} == set(items)
    assert all(list(itemset) == sorted(itemset) for itemset in found)


def test_items_compare_by_their_collation_and_sort_by_code_point(db):
    if db.engine == "postgres":
        db(
            "create collation nocase (provider = icu, locale = 'und-u-ks-level2', deterministic = false)"
        )
    nocase = "utf8_lcase" if db.engine == "spark" else "nocase"
    db.load_baskets([["milk", "Tea"], ["MILK", "milk", "Tea", "apple"]], f"text collate {nocase}")
    db.mine(min_count=1)
    found = db.itemsets()
    assert sorted(n for items, n in found.items() if len(items) == 1) == [1, 2, 2]
    assert found["Tea", "apple"] == 1


@pytest.mark.parametrize(
    ("basket", "item"),
    [
        ("order", "Item Name"),
        ('a"b', "50%"),
        ("items", "weight"),
        ("n", "code"),
        ("item", "basket_1"),
        (":x", "{{ y }}"),
    ],
)
def test_awkward_column_names(db, basket, item):
    columns = ", ".join('"{}" text'.format(name.replace('"', '""')) for name in (basket, item))
    db.load([("1", "a"), ("1", "b"), ("2", "a")], columns)
    db.mine(basket=basket, item=item, min_count=1)
    assert db.itemsets() == {("a",): 2, ("b",): 1, ("a", "b"): 1}


@pytest.mark.parametrize(
    ("item_type", "low", "high"),
    [
        ("integer", 2, 10),
        ("bigint", -(2**40), 2**40),
        pytest.param("uuid", uuid.UUID(int=5), uuid.UUID(int=2**127 + 1), marks=NO_SUCH_TYPE),
        ("date", datetime.date(1999, 12, 31), datetime.date(2000, 1, 1)),
        pytest.param("size", "small", "large", marks=NO_SUCH_TYPE),
        ("varchar(9)", "Z", "a"),
    ],
)
def test_item_types(db, item_type, low, high):
    if item_type == "size":
        db("create type size as enum ('small', 'large')")
    db.load_baskets([[high, low], [high]], item_type)
    db.mine(min_count=1)
    assert db("select unnest(items) from assoc_itemsets where length = 2") == [(low,), (high,)]
    type_of = "cast({}typeof({}) as text)".format("pg_" * (db.engine == "postgres"), "{}")
    column = "cast(item as text)" if "char" in item_type else "item"
    element = db.value(f"select {type_of.format(column)} from lines limit 1")
    array = db.value(f"select distinct {type_of.format('antecedent')} from assoc_rules")
    assert array in (f"{element}[]", f"array<{element}>")


def test_nested_items_are_refused(db):
    db("create table lines as select 1 as basket, array[1, 2] as item")
    with pytest.raises(sqlassoc.SourceError, match="one item a row"):
        db.mine()
