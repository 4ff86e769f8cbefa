"""Seeded property tests: the stored rows equal brute force."""

import math
from fractions import Fraction
from random import Random

import pytest

from tests import oracle


@pytest.mark.parametrize("seed", range(16))
@pytest.mark.quick_on_spark
def test_random_baskets_and_options(db, seed):
    random = Random(seed)
    items = random.choice([list("abcdefghij"), list("aBcDé_1 Zß"), list(range(-4, 25, 3))])
    baskets = oracle.random_baskets(random, items)
    support = random.choice(["0.01", "0.1", "0.25", "0.5"])
    confidence = random.choice(["0", "0", "0.3", "0.5", "0.75", "1"])
    count, length = random.randint(1, 4), random.choice([None, None, 1, 2, 4])
    consequent = random.choice([1, 2, 3, None])

    db.load_baskets(baskets, "integer" if isinstance(items[0], int) else "text")
    run = db.mine(
        min_support=float(support),
        min_count=count,
        min_confidence=float(confidence),
        max_length=length,
        max_consequent=consequent,
    )

    threshold = max(count, math.ceil(Fraction(support) * len(baskets)))
    counts = oracle.itemsets(baskets, threshold, length)
    tables = oracle.tables(counts, len(baskets), confidence, consequent)
    assert db.itemsets() == counts
    assert db.tables() == tables
    assert (run.n_baskets, run.min_count) == (len(baskets), threshold)
    assert (run.n_itemsets, run.n_rules) == (len(counts), len(tables))


@pytest.mark.parametrize(
    ("n_items", "n_baskets", "size", "min_count"),
    [(300, 1500, 40, 45), (3000, 1500, 40, 8)],
    ids=["a cell a pair", "shared cells"],
)
def test_many_pairs(db, n_items, n_baskets, size, min_count):
    """Large enough to get the sieve unforced. test_plans.py forces each plan on small inputs."""
    random = Random(n_items)
    patterns = [random.sample(range(n_items), 3) for _ in range(20)]
    baskets = [
        random.sample(range(n_items), size) + random.choice(patterns) for _ in range(n_baskets)
    ]
    baskets += baskets[:2]
    db.load_baskets(baskets, "integer")
    db.mine(min_count=min_count, max_length=3)

    counts = oracle.itemsets(baskets, min_count, 2)
    holders = {}
    for number, basket in enumerate(baskets):
        for item in basket:
            holders.setdefault(item, set()).add(number)
    partners = {}
    for a, b in (pair for pair in counts if len(pair) == 2):
        partners.setdefault(a, set()).add(b)
    for a, later in partners.items():
        for b in later:
            for c in later & partners.get(b, set()):
                if (count := len(holders[a] & holders[b] & holders[c])) >= min_count:
                    counts[a, b, c] = count
    assert any(len(items) == 3 for items in counts)
    assert db.itemsets() == counts


@pytest.mark.parametrize("seed", range(3))
def test_chosen_threshold_is_the_lowest_that_keeps_10000_itemsets(db, seed):
    random = Random(seed)
    baskets = [[item for item in range(15) if random.random() < 0.75] for _ in range(40)]
    db.load_baskets(baskets, "integer")
    run = db.mine()

    counts = oracle.itemsets(baskets, 2)
    longer = sorted((count for items, count in counts.items() if len(items) > 1), reverse=True)
    assert run.min_count == longer[10_000] + 1
    assert db.itemsets() == {items: n for items, n in counts.items() if n >= run.min_count}
    assert "chosen from the data" in repr(run)


def test_chosen_threshold_rises_between_the_parts_of_a_level(db):
    """The common items' pairs raise it, and then the rare ones add nothing."""
    random = Random(0)
    baskets = [random.sample(range(200), 40) for _ in range(1500)]
    for _ in range(4):
        rare = random.sample(range(200, 1700), 1500)
        baskets += [rare[start : start + 3] for start in range(0, 1500, 3)]
    db.load_baskets(baskets, "integer")
    run = db.mine(max_length=2)
    expected = oracle.itemsets(baskets, run.min_count, 2)
    assert (db.itemsets(), run.n_itemsets) == (expected, len(expected))
