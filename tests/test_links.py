"""Links: the expected counts against NumPy, and the verdicts on generated shops."""

import math
from collections import Counter
from random import Random

import pytest
from scipy import stats

import sqlassoc
from tests import oracle, shops
from tests.public_data import load_groceries
from tests.stores import baskets_by_segment, load, random_rows

COLUMNS = "basket integer, item integer, customer integer"


def links_of(run, **segment):
    rows = [row for row in run.rows("links") if segment.items() <= row.items()]
    found = {(row["item_a"], row["item_b"]): row for row in rows}
    assert len(found) == len(rows)
    return found


def column(links, name):
    return {pair: link[name] for pair, link in links.items()}


def with_verdict(links, verdict):
    return {pair for pair, link in links.items() if link["verdict"] == verdict}


def uneven_baskets(seed):
    """Of 0 to 45 items, with repeated rows and with items that are never frequent."""
    random = Random(seed)
    items, weights = range(150), [1 / (rank + 4) for rank in range(150)]
    sizes = [int(random.lognormvariate(1.5, 1.1)) for _ in range(300)]
    return [random.choices(items, weights, k=min(size, 70)) for size in sizes]


@pytest.mark.parametrize("negative", [False, True])
def test_expected_counts_and_measures(db, negative):
    baskets = uneven_baskets(negative)
    db.load_baskets(baskets, "integer")
    links = links_of(db.mine(min_count=12, max_length=2, negative=negative))

    counts, n = Counter(oracle.itemsets(baskets, 1, 2)), len(baskets)
    frequent = [item for item in range(150) if counts[item,] >= 12]
    expected = shops.expected_counts(baskets, frequent)
    expected = {pair: e for pair, e in expected.items() if negative or counts[pair] >= 12}
    assert column(links, "expected_count") == pytest.approx(expected, rel=1e-9)

    tail = 0.025 / math.comb(len({item for basket in baskets for item in basket}), 2)
    for (a, b), link in links.items():
        f11, e, r1, c1 = counts[a, b], expected[a, b], counts[a,], counts[b,]
        spread = math.sqrt(r1 * (n - r1) * c1 * (n - c1))
        exact = {
            "f11": f11,
            "lift": n * f11 / (r1 * c1),
            "phi": (n * f11 - r1 * c1) / spread,
            "adjusted_lift": f11 / e,
            "adjusted_phi": n * (f11 - e) / spread,
            "excess_count": f11 - e,
        }
        assert {name: link[name] for name in exact} == pytest.approx(exact, abs=1e-9)
        # The bounds may be wider than the exact ones, but never narrower.
        low, high = stats.gamma.ppf(tail, f11) if f11 else 0, stats.gamma.isf(tail, f11 + 1)
        assert low - 0.2 <= link["adjusted_lift_low"] * e <= low + 0.01
        assert high - 0.01 <= link["adjusted_lift_high"] * e <= high * 1.1


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "more", [{}, {"hierarchy": "tree", "exclude": ["e"]}], ids=["plain", "tree"]
)
def test_segments_are_judged_apart_and_an_evaluation_alike(db, seed, more):
    rows = random_rows(Random(seed))
    load(db, rows)
    options = {"by": "store", "min_count": 2, "max_length": 2, **more}
    run = db.mine(**options)
    again = sqlassoc.evaluate(db.url, "assoc", "lines", into="again")
    for store, baskets in baskets_by_segment(rows, options).items():
        frequent = [item for (item,) in oracle.itemsets(baskets, 2, 1)]
        categories = {item for basket in baskets for item in basket if ":" in item}
        expected = shops.expected_counts(baskets, frequent, categories)
        found = column(links_of(run, store=store), "expected_count")
        assert found == pytest.approx({pair: expected[pair] for pair in found}, abs=1e-9)
        assert column(links_of(again, store=store), "expected_count") == pytest.approx(found)
    assert len(run.rows("links")) == run.itemsets_by_length[2]


def test_where_size_tells_nothing_the_expected_count_is_plain(db):
    [same_size] = links_of(db.mine("ab×4, ac×2, cd×2, de×2", min_count=4)).values()
    assert same_size["expected_count"] == pytest.approx(6 * 4 / 10)
    db.load([("x", "p")] * 3 + [("x", None), ("y", "p"), (None, None)], "one text, two text")
    run = sqlassoc.mine(db.url, "lines", layout="categorical", min_count=3)
    assert [link["expected_count"] for link in run.rows("links")] == [pytest.approx(4 * 4 / 6)]


@pytest.mark.parametrize("baskets", [[], [[]], "a×3, b×3", "ab"])
def test_degenerate_baskets(db, baskets):
    links = db.mine(baskets, min_count=1, negative=True).rows("links")
    assert [link["verdict"] for link in links] == ["weak"] * isinstance(baskets, str)


@pytest.mark.parametrize(("seed", "n_planted"), [(0, 0), (1, 0), (2, 5), (3, 5)])
def test_generated_shops(duck, seed, n_planted):
    rows, complements, substitutes = shops.shop(seed, n_planted)
    duck.load(rows, COLUMNS)
    links = links_of(duck.mine(min_count=20, max_length=2, negative=True, customer="customer"))
    assert with_verdict(links, "complement") == complements
    assert with_verdict(links, "substitute") == substitutes
    lifts = sorted(column(links, "lift").values())
    adjusted = sorted(column(links, "adjusted_lift").values())
    assert lifts[len(lifts) // 2] > 1.8
    assert adjusted[len(adjusted) // 2] == pytest.approx(1, abs=0.05)


def test_groceries(db, shared):
    load_groceries(db, shared)
    links = links_of(db.mine(min_count=10, max_length=2))
    for pair, (figures, verdict) in {
        ("flour", "sugar"): ((49, 8.46, 13.07, 3.75), "complement"),
        ("other vegetables", "whole milk"): ((736, 1.51, 713.37, 1.03), "basket size"),
        ("UHT-milk", "whole milk"): ((39, 0.46, 114.10, 0.34), "substitute"),
    }.items():
        found = [links[pair][name] for name in ("f11", "lift", "expected_count", "adjusted_lift")]
        assert (found, links[pair]["verdict"]) == (pytest.approx(figures, abs=0.005), verdict)


def test_labels_categories_and_money(db):
    rows = [(n, "a", "Apple", "fruit", 2) for n in range(6)]
    rows += [(n, "b", None, "bakery" if n else "typo", n) for n in range(4)]
    rows += [(n, "c", "Cream", None, 10) for n in range(5, 8)]
    db.load(rows, "basket integer, item text, title text, aisle text, paid integer")
    run = db.mine(min_count=3, label="title", category="aisle", value="paid", negative=True)
    links, names = links_of(run), ["label_a", "label_b", "category_a", "category_b"]
    assert [links["a", "b"][name] for name in names] == ["Apple", "b", "fruit", "bakery"]
    assert [links["a", "c"][name] for name in names] == ["Apple", "Cream", "fruit", None]
    # A frequent pair has its own baskets' money, and a rare one its items' usual amounts.
    for pair, a_basket in {("a", "b"): 2 + 1.5, ("a", "c"): 2 + 10, ("b", "c"): 1.5 + 10}.items():
        assert links[pair]["excess_value"] == pytest.approx(links[pair]["excess_count"] * a_basket)
    later = sqlassoc.evaluate(db.url, "assoc", "lines", into="later")
    assert links_of(later)["a", "b"] == pytest.approx(links["a", "b"])
