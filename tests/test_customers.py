"""Allowing for repeat buyers."""

import json
import uuid
from random import Random

import pytest
from scipy import stats

import sqlassoc
from tests import oracle, shops


def load(db, baskets, customers, customer_type="text"):
    rows = [
        (number, item, customer)
        for number, (basket, customer) in enumerate(zip(baskets, customers, strict=True))
        for item in basket or [None]
    ]
    db.load(rows, f"basket integer, item text, customer {customer_type}")


def random_shop(seed):
    random = Random(seed)
    baskets = oracle.random_baskets(random, "abcdef") + [list("abc")] * 3
    return baskets, random.choices(["ann", "bo", "cy", "di", None], k=len(baskets))


@pytest.mark.parametrize("seed", range(4))
def test_customers_of_rules_and_links(db, seed):
    baskets, customers = random_shop(seed)
    load(db, baskets, customers)
    focus = {"consequent": "a"} if seed == 3 else {}
    run = db.mine(min_count=3, customer="customer", negative=seed % 2 == 0, **focus)
    later = sqlassoc.evaluate(db.url, "assoc", "lines", into="later", where="basket % 2 = 0")
    for stored, step in [(run, 1), (later, 2)]:
        found = [(r["antecedent"] + r["consequent"], r) for r in stored.rows()]
        found += [([link["item_a"], link["item_b"]], link) for link in stored.rows("links")]
        assert found
        for items, row in found:
            expected = shops.buyers(baskets[::step], customers[::step], items)[:2]
            assert (row["n_customers"], row["top_customer_share"]) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(3))
def test_min_customers(db, seed):
    baskets, customers = random_shop(seed)
    load(db, baskets, customers)
    run = db.mine(min_count=2, customer="customer", min_customers=4)
    counts = oracle.itemsets(baskets, 2)
    kept = {s: n for s, n in counts.items() if shops.buyers(baskets, customers, s)[0] >= 4}
    assert db.itemsets() == kept
    assert db.tables() == oracle.tables(kept, len(baskets))
    assert run.n_itemsets == len(kept)
    assert "1,000 customers" in repr(db.mine(min_count=2, customer="customer", min_customers=1000))


def test_one_households_habit_is_no_finding(db):
    random = Random(0)
    others = [random.sample("abcdefghijklmnopqrst", random.randint(2, 5)) for _ in range(900)]
    baskets = [*others, *["xy"] * 40, *["vw"] * 40]
    load(db, baskets, [*range(900), *[1000] * 40, *range(40)], "integer")
    for customer, habit in [(None, "complement"), ("customer", "few customers")]:
        run = db.mine(min_count=10, max_length=2, customer=customer)
        verdicts = {link["item_a"]: link["verdict"] for link in run.rows("links")}
        assert (verdicts["v"], verdicts["x"]) == ("complement", habit)
        shared, own = (db.rule(*pair, "assoc_significance") for pair in ("vw", "xy"))
        assert shared["fisher_p"] == own["fisher_p"]
        assert shared["is_productive"]
        assert shared["p_holm"] < 1e-9
        assert own["is_productive"] == (own["p_bh"] < 0.05) == (customer is None)

    # Forty baskets count as one, so the table is (1, 0, 0, 940 / 40) among 24 × 23 rules.
    discounted = stats.fisher_exact([[1, 0], [0, 24]], "greater").pvalue
    assert own["p_bonferroni"] == pytest.approx(min(discounted * 24 * 23, 1))
    assert "all of those are one customer's" in run.explain("x", "y").verdict
    assert "A complement." in repr(run.explain("w", "v"))


def test_adjusted_p_values_use_the_discounted_table(db):
    load(
        db,
        [*["ab"] * 60, *["a"] * 6, *["b"] * 3, *["c"] * 90],
        [n // 3 for n in range(159)],
        "integer",
    )
    db.mine(min_count=5, customer="customer")
    discounted = stats.fisher_exact([[20, 2], [1, 30]], "greater").pvalue
    assert db.rule("a", "b", "assoc_significance")["p_bonferroni"] == pytest.approx(discounted * 6)


@pytest.mark.not_on_spark("the type")
def test_no_customers_id_is_stored(db):
    secret = uuid.UUID(int=0xFEEDFACE << 96)
    load(db, ["ab"] * 3, [secret, secret, None], "uuid")
    run = db.mine(min_count=1, customer="customer", negative=True)
    assert db.rule("a", "b")["n_customers"] == 2
    stored = [db(f"select * from {relation}") for relation in db.relations() - {"lines"}]
    assert "feedface" not in repr(stored) + json.dumps(run.options)


def test_a_basket_with_two_customers_is_still_one_basket(db):
    rows = [(1, "a", "ann"), (1, "b", "bo"), (2, "a", None), (2, "b", "ann")]
    db.load(rows, "basket integer, item text, customer text")
    db.mine(min_count=1, customer="customer")
    assert (db.rule("a", "b")["support_count"], db.rule("a", "b")["n_customers"]) == (2, 1)


def test_a_customer_column_is_no_item(db, tmp_path):
    db.load([("ann", "a", "b")] * 2 + [("bo", "a", "b")], "who text, first text, second text")
    run = sqlassoc.mine(db.url, "lines", layout="wide", customer="who", min_count=1)
    assert (run.n_itemsets, db.rule("a", "b")["n_customers"]) == (3, 2)


def test_customers_and_categories_from_a_file(duck, tmp_path):
    path = tmp_path / "lines.csv"
    path.write_text("Order,Item,Member,Aisle\n1,a,007,x\n1,b,007,y\n2,a,7,x\n2,b,7,y\n")
    options = {"basket": "order", "item": "item", "customer": "member", "category": "aisle"}
    [link] = sqlassoc.mine(duck.url, path, min_count=1, **options).rows("links")
    assert (link["n_customers"], link["category_b"]) == (2, "y")
    [link] = sqlassoc.evaluate(duck.url, "assoc", path, into="later").rows("links")
    assert (link["n_customers"], link["category_b"]) == (2, "y")


def test_refusals(db):
    load(db, ["abc"] * 3, "xyz")
    with pytest.raises(sqlassoc.OptionError, match="min_customers needs customer"):
        db.mine(min_customers=2)
    with pytest.raises(sqlassoc.SourceError, match="Did you mean 'customer'"):
        db.mine(customer="costumer")
    with pytest.raises(sqlassoc.LimitError, match="customer would make 21 matches"):
        db.mine(min_count=1, customer="customer", max_matches=20)


def test_dense_data_is_refused_before_it_is_counted_by_customer(db):
    db.load(
        [(n, item, n) for n in range(5000) for item in range(12)], "basket int, item int, c int"
    )
    with pytest.raises(sqlassoc.LimitError, match="customer would make 20,475,000 matches"):
        db.mine(min_count=1, customer="c")
