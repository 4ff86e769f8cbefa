"""The shortlist from Python, the command line and dbt, and the summary that leads with it."""

import openpyxl
import pytest

import sqlassoc
from sqlassoc.macros import macros_for
from tests.commands import cli
from tests.dumps import STORED, restore

pytestmark = pytest.mark.not_on_spark("these queries; test_spark.py has its own")

OPTIONS = {
    "basket": "order_id", "item": "product", "name": "shop", "min_count": 20, "max_length": 2,
    "customer": "customer_id", "category": "aisle", "value": "paid", "label": "title",
}  # fmt: skip
GIN, PASTA, BREAD = ("gin", "tonic"), ("pasta", "tomato sauce"), ("bread", "jam")


def make_sales(db):
    db(macros_for(db.engine).create_demo_shop("demo_order_lines"))
    db("""create view sales as select order_id, product, quantity, customer_id, paid,
        order_id % 2 as store,
        case when product = 'gin' then '=1+1' else upper(product) end as title,
        case when product in ('gin', 'tonic') then 'drinks' else product end as aisle
        from demo_order_lines""")


@pytest.fixture
def shop(db):
    make_sales(db)
    return sqlassoc.mine(db.url, "sales", **OPTIONS)


def pairs(links):
    return [(link["item_a"], link["item_b"]) for link in links]


def test_kinds_rankings_and_categories(db, shop):
    assert pairs(shop.shortlist()) == [GIN, PASTA, BREAD]
    assert shop.shortlist(k=1) == [link for link in shop.rows("links") if pairs([link]) == [GIN]]
    assert pairs(shop.shortlist(rank_by="excess_count")) == [PASTA, BREAD, GIN]
    assert pairs(shop.shortlist(k=1, rank_by="excess_value")) == [PASTA]
    assert pairs(shop.shortlist(categories="within")) == [GIN]
    assert pairs(shop.shortlist(categories="across")) == [PASTA, BREAD]
    assert pairs(shop.shortlist(kind="substitute")) == [("butter", "margarine")]

    plain = sqlassoc.mine(
        db.url, "sales", basket="order_id", item="product", by="store", min_count=40
    )
    assert pairs(plain.shortlist()) == [GIN, PASTA, BREAD]
    for asked, remedy in [
        ({"rank_by": "excess_value"}, "again with the value option"),
        ({"categories": "across"}, "again with the category option"),
        ({"kind": "complements"}, "one of complement, substitute"),
        ({"k": 0}, "whole number"),
    ]:
        with pytest.raises(sqlassoc.OptionError, match=remedy):
            plain.shortlist(**asked)


def test_the_workbook(db, shop, tmp_path):
    path = tmp_path / "shortlist.xlsx"
    assert "PASTA + TOMATO SAUCE" in cli("shortlist", db.url, "shop", "-o", path).stdout
    book = openpyxl.load_workbook(path)
    assert book.sheetnames == ["Complements", "Substitutes", "Turned down", "Columns"]
    rows = {sheet.title: list(sheet.values) for sheet in book}
    assert [row[0] for row in rows["Complements"]] == ["Product A", "=1+1", "PASTA", "BREAD"]
    assert book["Complements"]["A2"].data_type == "s"
    assert [row[:3] for row in rows["Turned down"][1:3]] == [
        ("MARMALADE", "SARDINES", "few customers"),
        ("BATTERIES", "KITCHEN ROLL", "basket size"),
    ]
    assert "one customer's" in rows["Turned down"][1][3]
    explained = {name for name, _ in rows["Columns"]}
    for sheet in book.worksheets[:3]:
        assert set(rows[sheet.title][0]) <= explained
        assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", sheet.dimensions)
    cells = dict(zip(rows["Complements"][0], book["Complements"][2], strict=True))
    assert (cells["Baskets"].value, cells["Top customer"].number_format) == (118, "0%")
    assert ".xlsx" in cli("shortlist", db.url, "shop", "-o", tmp_path / "a.csv", exits=1).stderr


def test_the_summary_leads_with_links_and_repeats_no_rule(duck):
    output = cli("demo", duck.url).stdout
    links, *bests = output.partition("Try next")[0].split("Best by")
    assert "3 complements and 2 substitutes" in links
    assert links.index("gin + tonic") < links.index("butter + margarine") < links.index("sardines")
    assert len(bests) == 3
    for table in bests:
        assert sum("gin" in line and "tonic" in line for line in table.splitlines()) == 1
    assert "Turned down: few customers" in output
    assert "Turned down: basket size" in output


def test_a_released_run_says_that_it_must_be_mined_again(db):
    restore(db, STORED / db.engine)
    run = sqlassoc.load(db.url, "shop")
    for read in [run.shortlist, lambda: run.rows("links")]:
        with pytest.raises(sqlassoc.NotFoundError, match=r"has no links\. Mine it again"):
            read()
    assert "Mine it again" in cli("show", db.url, "shop").stdout
    assert "Mine it again" in repr(run.explain("a", "b"))
    assert sqlassoc.evaluate(db.url, "shop", "lines", into="later").rows("links")
    assert db.mine(name="shop", min_count=1).shortlist() == []


def test_from_dbt(db, project):
    make_sales(db)
    project.model("shop", OPTIONS, source="sales")
    project.write("best.sql", '{{ sqlassoc.shortlist(ref("shop"), k=2, rank_by="excess_count") }}')
    project("build")
    found = db.dicts("select * from best")
    assert pairs(found) == [PASTA, BREAD]
    assert found == sqlassoc.load(db.url, "shop").shortlist(2, rank_by="excess_count")
