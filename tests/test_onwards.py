"""From a rule onwards: its baskets and customers, one item, neighbours, and parts of a view."""

import csv
from collections import Counter
from random import Random

import pytest
from sqlalchemy import text

import sqlassoc
from sqlassoc.macros import macros_for
from tests import shops
from tests.commands import cli

ODD = "it's; --"
LINES = [
    (1, "a", "Apples", 10, 1), (1, "b", "Bread", 10, 1), (2, "a", "Apples", 10, 1),
    (3, "a", "Apples", 20, 1), (3, ODD, "Odd", 20, 1), (4, "b", "Bread", 20, 0),
    (5, "a", "Apples", 30, 1), (6, "a", "Apples", None, 1), (6, "b", "Bread", None, 1),
    (None, "a", "Apples", 40, 1), (7, None, None, 50, 1),
]  # fmt: skip
TYPES = "basket integer, item text, title text, buyer integer, quantity integer"


def ids(frame):
    return frame.iloc[:, -1].tolist()


@pytest.fixture
def run(db):
    db.load(LINES, TYPES)
    return db.mine(min_count=2, label="title", customer="buyer", where="quantity > 0")


def test_baskets_and_customers(db, run):
    behind = run.baskets(has=["a", "b"])
    assert (list(behind), ids(behind)) == (["basket"], [1, 6])
    assert ids(run.baskets(has="Apples", lacks=["b", ODD])) == [2, 5]
    assert ids(run.baskets(lacks="a")) == [7]

    to_target = run.customers(has="a", lacks="b")
    assert (list(to_target), ids(to_target)) == (["buyer"], [20, 30])
    assert ids(run.customers(has="a", lacks="b", source="lines")) == [30]
    assert ids(run.customers(has="a", where="buyer > 20")) == [30]


def test_a_misspelt_item_selects_no_one(run):
    with pytest.raises(sqlassoc.OptionError, match=r"lacks: the source has no item 'bb'"):
        run.customers(has="a", lacks="bb")


def test_another_source_may_lack_an_item_of_the_run(db, run):
    db.load([("x", "a", "Ann")], "bill text, product text, who text", "today")
    names = {"basket": "bill", "item": "product", "customer": "who"}
    assert ids(run.customers(has="a", lacks="b", source="today", **names)) == ["Ann"]


def test_the_baskets_of_each_rule_number_its_count(db):
    random = Random(2)
    rows = [(n, item, n % 2) for n in range(40) for item in random.choices("abcde", k=4)]
    db.load(rows, "basket integer, item text, store integer")
    db.load(
        [(item, "ab" if item in "ab" else "rest") for item in "abcde"], "i text, k text", "kinds"
    )
    run = db.mine(min_count=4, by="store", hierarchy="kinds", max_basket_size=3, max_length=2)
    rules = run.rows(order_by=["rule_id", "store"])[::5]
    assert any("k:ab" in rule["rule"] for rule in rules)
    for rule in rules:
        found = run.baskets(has=rule["antecedent"] + rule["consequent"])
        assert (found["store"] == rule["store"]).sum() == rule["support_count"]


def test_a_source_that_cannot_be_read_again_must_be_given(duck, tmp_path, monkeypatch):
    duck.load(LINES, TYPES)
    columns = {"basket": "basket", "item": "item", "min_count": 1}
    run = sqlassoc.mine(duck.url, text("select * from lines"), **columns)
    with pytest.raises(sqlassoc.SourceError, match="Give source"):
        run.baskets(has="a")
    with pytest.raises(sqlassoc.OptionError, match="Give customer"):
        run.customers(has="a", source="lines")

    monkeypatch.chdir(tmp_path)
    (tmp_path / "lines.csv").write_text("basket;item\n007;a\n007;b\n8;a\n")
    run = sqlassoc.mine(duck.url, "lines.csv", **columns)
    assert ids(run.baskets(has="b")) == ["007"]
    (tmp_path / "other").mkdir()
    (tmp_path / "other/lines.csv").write_text("basket;item\n9;b\n")
    monkeypatch.chdir(tmp_path / "other")
    with pytest.raises(sqlassoc.SourceError, match="Give source"):
        run.baskets(has="b")


def test_the_commands_write_the_ids(db, run, tmp_path):
    path, source = tmp_path / "ids.csv", tmp_path / "new.csv"
    with db.released():
        cli("customers", db.url, "--has", "a", "--lacks", "b", "-o", path)
        assert path.read_text() == "buyer\n20\n30\n"
        assert "Baskets found: 2." in cli("baskets", db.url, "--has", "b").stdout
        source.write_text("basket,item\n=1+1,a\n")
        cli("baskets", db.url, "--has", "a", "--source", source, "-o", path)
        assert path.read_text() == "basket\n'=1+1\n"
        refused = cli("baskets", db.url, "--has", "a", "--source", source, "-o", source, exits=2)
        assert "overwrite the source" in refused.output


def test_parts_of_a_relation(db, tmp_path):
    run = db.mine("abx×5, acx×3, bcx, cx×2", min_count=1, max_length=2)
    chosen = {"where": "support_count > 1 -- often", "order_by": ["phi desc", "rule"], "limit": 3}
    assert [row["rule"] for row in run.rows(**chosen)] == ["a → b", "b → a", "a → c"]
    assert run.frame("itemsets", where="length = 1", order_by="support desc")["items"][0] == ["x"]
    assert list(run.frame(limit=0)) == list(run.frame())

    def saved(**options):
        run.save(tmp_path / "rules.csv", **options)
        with (tmp_path / "rules.csv").open(encoding="utf-8") as file:
            return [row["rule"] for row in csv.DictReader(file)]

    assert saved(**chosen) == ["a → b", "b → a", "a → c"]
    assert saved(limit=2) == saved()[:2]
    with pytest.raises(sqlassoc.OptionError, match="limit must be a whole number"):
        run.rows(limit="1; drop table lines")


def test_the_run_view_tells_how_it_was_mined(db):
    for min_support in (0.25, 0.5):
        run = db.mine("ab×3, c", min_support=min_support, min_confidence=0.1)
    assert db.dicts("select * from assoc_run") == [
        {
            "name": "assoc", "finished_at": run.finished_at, "n_baskets": 4, "min_count": 2,
            "min_support": 0.5, "min_confidence": 0.1, "max_length": None, "n_itemsets": 3,
            "n_rules": 2,
        }
    ]  # fmt: skip


def test_the_run_view_needs_no_right_to_the_catalogue(postgres):
    postgres.mine("ab×3", min_count=1)
    role = postgres.value("select current_database()")
    postgres(f"create role {role}; grant select on assoc_run to {role}; set role {role}")
    assert postgres.value("select n_baskets from assoc_run") == 3


def test_the_views_of_rules_join_on_one_key(db):
    db.mine("abc×5, ab×3, bc, c×2", min_count=1)
    sqlassoc.evaluate(db.url, "assoc", "lines", into="later", by_basket_size=True)
    keys = [
        sorted(db(f"select antecedent, consequent, rule, rule_id from {view}"))
        for view in ("assoc_rules", "assoc_measures", "assoc_significance", "later_adjusted")
    ]
    assert keys[0]
    assert keys == [keys[0]] * 4


@pytest.mark.not_on_spark("altering tables")
def test_an_earlier_adjusted_table_gains_the_key_under_a_users_view(db):
    db.mine("ab×3, a", min_count=1)
    evaluate = {"into": "later", "by_basket_size": True}
    sqlassoc.evaluate(db.url, "assoc", "lines", **evaluate)
    db("""alter table later_adjusted drop column rule;
        alter table later_adjusted drop column rule_id;
        update sqlassoc_relations set column_names = replace(column_names, ', "rule", "rule_id"', '')
        where relation = 'later_adjusted';
        create view mine as select * from later_adjusted""")
    sqlassoc.evaluate(db.url, "assoc", "lines", **evaluate)
    assert db("select count(later_adjusted.rule_id) from later_adjusted, mine") == [(4,)]


@pytest.mark.not_on_spark("imitating the first release")
def test_an_earlier_measures_view_gains_the_key_under_a_users_view(db, monkeypatch):
    with monkeypatch.context() as patch:
        names = {"rule": "rule_text", "rule_id": "rule_id"}
        judged = macros_for(db.engine).judged_rules
        patch.setattr(
            macros_for(db.engine),
            "judged_rules",
            lambda run, columns, formulas: judged(
                run, columns, {k: v for k, v in formulas.items() if k not in names}
            ),
        )
        db.mine("ab×3, a", min_count=1, measures={"one": "f11"})
    db("create view mine as select one from assoc_measures")
    for _ in range(2):
        run = db.mine(min_count=1, measures={"one": "f11", "two": "f10"})
        assert list(run.rows("measures")[0])[-4:] == ["one", "rule", "rule_id", "two"]


def test_neighbours_and_all_about_an_item(db):
    rows, complements, substitutes = shops.shop(1, n_planted=3, n_items=40, n_baskets=4000)
    db.load([row[:2] for row in rows], "basket integer, item integer")
    run = db.mine(min_count=15, max_length=3)
    counts = Counter(item for _, item, _ in rows)
    partners = {}
    for link in db.dicts("select * from assoc_links where verdict <> 'substitute'"):
        for item, other in [(link["item_a"], link["item_b"]), (link["item_b"], link["item_a"])]:
            key = (link["verdict"] != "complement", -link["f11"], other)
            partners.setdefault(item, []).append(key)
    assert db("select item, rank, neighbour, score from assoc_neighbours order by 1, 2") == [
        (item, rank, other, pytest.approx(-minus_count / counts[item]))
        for item in sorted(partners)
        for rank, (_, minus_count, other) in enumerate(sorted(partners[item])[:10], start=1)
    ]

    item, partner = min(complements)
    about = run.about(item)
    assert (about.support_count, about.neighbours[0]["neighbour"]) == (counts[item], partner)
    with db.released():
        shown = cli("show", db.url, "--item", item).stdout
        assert all(text in shown for text in ["complement", "Its longer rules", "not surely avoid"])
        assert "no frequent item '999'" in cli("show", db.url, "--item", 999, exits=1).output
    db.mine(min_count=15, max_length=2, negative=True)
    item, rival = min(substitutes)
    assert [(row["item_a"], row["item_b"]) for row in run.about(item).substitutes] == [
        (item, rival)
    ]


def test_an_items_longer_rules_have_no_idle_item(db):
    run = db.mine("abc×40, abcx×40, a×90, ax×90, b×90, bx×90, c×20, cx×20, y×99", min_count=20)
    [rule] = run.about("a").longer_rules
    assert (rule["antecedent"], rule["consequent"]) == (["a", "b"], ["c"])
    assert run.about("x").longer_rules == []
