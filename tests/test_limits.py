import itertools
import math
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


def test_a_few_huge_baskets_are_refused_before_they_are_paired(db):
    numbers = "range({})" if db.engine == "spark" else "generate_series(1, {})"
    db(f"""create table lines as
           select basket, (basket * 249 + place * (basket % 9 + 1)) % 49999 as item
           from {numbers.format(200)} as b(basket), {numbers.format(5000)} as p(place)""")
    with pytest.raises(sqlassoc.LimitError, match=r"max_pairs.*5,000 rows.*max_basket_size"):
        db.mine()


def test_max_pairs_is_inclusive(db):
    with pytest.raises(
        sqlassoc.LimitError, match=r"itemsets of 2 items .* set max_pairs to 9 or more"
    ):
        db.mine("abcd, abe", min_count=1, max_pairs=8)
    assert db.mine(min_count=1, max_pairs=9).n_itemsets == 19


def load_dense(db, n_items, n_copies):
    """Every set of some items, each as several baskets."""
    numbers = "range({})" if db.engine == "spark" else "generate_series(0, {} - 1)"
    db(f"""create table lines as select basket, item, 2 as paid
           from {numbers.format(2**n_items * n_copies)} as b(basket), {numbers.format(n_items)} as i(item)
           where floor(basket / power(2, item)) - 2 * floor(basket / power(2, item + 1)) = 1""")


def test_equal_baskets_are_matched_once(db):
    load_dense(db, 4, 100)
    n_matches = sum(math.comb(4, length) * length * 2 ** (4 - length) for length in range(1, 5))
    db.mine(min_count=1, value="paid", max_matches=n_matches)
    assert db.rule([0, 1], [2])["antecedent_value"] == 200 * 2 * 2
    with pytest.raises(sqlassoc.LimitError, match=f"value would make {n_matches} matches"):
        db.mine(min_count=1, value="paid", max_matches=n_matches - 1)

    offers = sqlassoc.recommend(db.url, "assoc", "lines", into="next", k=1, max_matches=1000)
    assert len(offers.rows("recommendations")) == 14 * 100
    for apply, into in [
        (sqlassoc.recommend, {"into": "next"}),
        (sqlassoc.evaluate, {"into": "later"}),
        (sqlassoc.hit_rate, {}),
    ]:
        with pytest.raises(sqlassoc.LimitError, match="raise max_matches"):
            apply(db.url, "assoc", "lines", max_matches=10, **into)


def test_matching_out_of_all_proportion_is_refused(postgres):
    """Each basket lacks two of 45 items, so no two are equal and each holds most itemsets."""
    baskets = [set(range(45)) - set(lacking) for lacking in itertools.combinations(range(45), 2)]
    rows = [(number, item, 1) for number, basket in enumerate(baskets) for item in basket]
    postgres.load(rows, "basket integer, item integer, paid integer")
    postgres.mine(min_count=1, max_length=3)
    with pytest.raises(sqlassoc.LimitError, match=r"max_matches.*max_length"):
        postgres.mine(min_count=1, max_length=3, value="paid")
