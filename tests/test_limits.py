import re

import pytest

import sqlassoc


def test_one_long_basket_is_refused_with_a_length_that_fits(db):
    db.load_baskets([range(60)], "integer")
    with pytest.raises(
        sqlassoc.LimitError, match=r"threshold of 1 .*max_length=5 would fit.*min_count"
    ):
        db.mine(min_count=1)
    assert not any(name.startswith("assoc") for name in db.relations())


@pytest.mark.parametrize(
    ("limit", "options"),
    [
        ("max_itemsets", {}),
        ("max_rules", {}),
        ("max_rules", {"min_confidence": 0.6}),
        ("max_rules", {"max_consequent": None}),
        ("max_rules", {"max_consequent": None, "min_confidence": 0.6}),
    ],
)
def test_limits_are_inclusive_and_their_advice_works(db, limit, options):
    options = {"min_count": 2, **options}
    run = db.mine("abcdef, abcdeg, abcfg, bcdefg, adefg, abdf", **options)
    size, before = getattr(run, limit.replace("max", "n")), db.tables()
    db.mine(**options, **{limit: size})

    with pytest.raises(sqlassoc.LimitError, match=limit) as refusal:
        db.mine(**options, **{limit: size - 1})
    assert db.tables() == before
    length = int(re.search(r"max_length=(\d+) would fit", str(refusal.value))[1])
    assert db.mine(**options, **{limit: size - 1}, max_length=length).n_rules


def test_a_chosen_threshold_steps_around_repeated_bulk_orders(db):
    db.load_baskets([range(60)] * 2 + [[1, 2]] * 5, "integer")
    assert db.mine().min_count == 3
    assert db.itemsets() == {(1,): 7, (2,): 7, (1, 2): 7}


def test_giant_baskets_add_to_the_counts(db):
    db.load_baskets(
        [range(4500), range(2, 4500)] + [[0, 1, 2], [2, 3], [3, 4], [3, 4]] * 2, "integer"
    )
    filler = [(-1 - item, item) for item in range(5, 4500)] + [
        (-9000 - item, item) for item in range(5, 4500)
    ]
    db.insert("lines", filler)
    db.mine(min_count=3)
    longer = {items: count for items, count in db.itemsets().items() if len(items) > 1}
    assert longer == {(0, 1): 3, (0, 2): 3, (1, 2): 3, (0, 1, 2): 3, (2, 3): 4, (3, 4): 6}


def test_a_giant_basket_is_counted_under_a_memory_limit(duck):
    duck("set memory_limit = '2GB'")
    duck("""create table lines as
            select basket, (basket + step) % 20000 as item from range(100000) b(basket), range(3) s(step)
            union all select -1, item from range(20000) i(item)""")
    run = duck.mine(min_count=5)
    assert run.itemsets_by_length == {1: 20_000, 2: 40_000, 3: 20_000}
    assert duck("select distinct length, support_count from assoc_itemsets order by all") == [
        (1, 16),
        (2, 6),
        (2, 11),
        (3, 6),
    ]
