"""The dbt macros that mine without storing or select ids, and the docs' nightly recipe."""

import re
from datetime import date

import pytest

from tests.generated import ROOT

pytestmark = pytest.mark.not_on_spark("dbt")

LINES = [
    (1, "gin", 10, date(2026, 1, 5)), (1, "tonic", 10, date(2026, 1, 5)),
    (2, "gin", 20, date(2026, 3, 1)),
    (3, "gin", 10, date(2026, 5, 1)), (3, "tonic", 10, date(2026, 5, 1)),
    (4, "jam", 30, date(2026, 5, 2)),
]  # fmt: skip
TYPES = "order_id integer, product text, customer_id integer, ordered_on date"
PAGE = (ROOT / "docs/dbt.md").read_text()


@pytest.fixture
def shop(db, project):
    db.load(LINES, TYPES)
    project.write("order_lines.sql", "select * from lines")
    return project


def test_queries_and_functions(db, shop):
    shop.model("shop", {"basket": "order_id", "item": "product", "min_count": 1})
    for macro in ("sql", "customers"):
        shop.write(f"of_{macro}.sql", re.search(rf"{{{{ sqlassoc\.{macro}\(.*", PAGE)[0])
    shop.write(
        "of_baskets.sql", '{{ sqlassoc.baskets(ref("shop"), ref("order_lines"), has="tonic") }}'
    )
    shop("build")
    assert db("select * from of_sql order by rule") == db("select * from shop order by rule") != []
    assert db("select customer_id from of_customers") == [(20,)]
    assert db("select order_id from of_baskets order by 1") == [(1,), (3,)]

    shop("run-operation", "sqlassoc.install")
    assert db.value("select count(*) from assoc_mine('select * from lines', 0.5)") == 2


def test_the_nightly_recipe_keeps_its_history(db, shop):
    for name, text in re.findall(r"^-- (\w+\.sql)\n(.*?)^```", PAGE, re.S | re.M):
        shop.write(name, text)
    for day in ("2026-03-02", "2026-06-01", "2026-06-01"):
        shop("run", "--vars", f"{{day: {day}}}")
    query = "select mined_on, n_baskets, confidence from rule_history where rule = 'gin → tonic'"
    assert sorted(db(query)) == [(date(2026, 3, 2), 2, 0.5), (date(2026, 6, 1), 2, 1)]


def test_next_purchases_and_trends(db, shop):
    columns = {"time": "ordered_on", "item": "product", "min_count": 1}
    shop.model("next", columns | {"customer": "customer_id", "within": "116 days"})
    shop.model("timed", columns | {"basket": "order_id"})
    shop("run")
    assert db("select median_days from next where rule = 'gin → tonic'") == [(116,)]
    assert db.value("select count(distinct period) from timed_periods") == 3
