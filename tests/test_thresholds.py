"""The threshold that is chosen when none is given."""

from random import Random

import pytest

import sqlassoc
from tests import oracle


def load_segments(db, segments):
    rows = [
        (shop, number, item)
        for shop, baskets in segments.items()
        for number, basket in enumerate(baskets)
        for item in basket
    ]
    db.load(rows, "shop text, basket integer, item integer")


def itemsets_of(db, shop):
    rows = db(f"select items, support_count from assoc_itemsets where shop = '{shop}'")
    return {tuple(items): count for items, count in rows}


def dense_baskets(seed, n_baskets):
    random = Random(seed)
    return [[item for item in range(15) if random.random() < 0.8] for _ in range(n_baskets)]


def at_chosen_threshold(baskets):
    counts = oracle.itemsets(baskets, 2)
    longer = sorted((n for items, n in counts.items() if items[1:]), reverse=True)
    threshold = longer[10_000] + 1 if longer[10_000:] else 2
    return {items: n for items, n in counts.items() if n >= threshold}


def test_each_segment_gets_its_own_threshold(db):
    segments = {
        "large": dense_baskets(1, 60),
        "medium": dense_baskets(2, 20),
        "sparse": [[1, 2], [1, 2], [3]],
        "one order": [range(30)],
        "a reorder": [range(30)] * 2,
    }
    load_segments(db, segments)
    run = db.mine(by="shop")
    for shop in ("large", "medium", "sparse"):
        assert itemsets_of(db, shop) == at_chosen_threshold(segments[shop])
    assert itemsets_of(db, "one order") == itemsets_of(db, "a reorder") == {}
    assert "too few baskets for any rule: 'one order'." in repr(run)
    assert "tell their itemsets apart: 'a reorder'." in repr(run)


def test_a_tiny_segment_does_not_hold_up_the_top_k(db):
    large = [[1, 2]] * 60 + [[3]] * 60 + [[3, 4]]
    load_segments(db, {"large": large, "tiny": [range(200)], "small": [range(200), [0, 1], [-1]]})
    run = db.mine(by="shop", top_k=2)
    assert sorted(db("select shop, antecedent, consequent from assoc_rules")) == [
        ("large", [1], [2]),
        ("large", [2], [1]),
        ("small", [0], [1]),
        ("small", [1], [0]),
    ]
    assert "apart: 'tiny'." in repr(run)
    assert "reach a higher threshold: 'small'." in repr(run)


@pytest.mark.parametrize("options", [{}, {"top_k": 5}, {"consequent": 3}])
def test_items_in_every_basket_are_named(db, options):
    db.load_baskets([[*range(20), 100 + number % 3] for number in range(50)], "integer")
    with pytest.raises(sqlassoc.LimitError, match=r"in every basket: '0', '1', '10', .* exclude"):
        db.mine(**options)
    assert db.mine(**options, exclude=list(range(4, 20))).n_rules
    assert db.mine(**options, max_length=3).n_rules


def test_online_retail_by_country(duck, shared):
    options = {"basket": "InvoiceNo", "item": "StockCode", "by": "Country"}
    run = sqlassoc.mine(duck.url, shared / "data/online_retail.csv.gz", **options)
    assert duck.value("select count(distinct Country) from assoc_rules") == 32
    sizes = duck("select count(*) from assoc_itemsets where length > 1 group by Country")
    assert 9_000 < max(sizes)[0] <= 10_000
    assert "'Saudi Arabia'" in repr(run)
