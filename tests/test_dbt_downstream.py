"""A model that changes shape under dbt's own views, and under other people's."""

import pytest

from tests.dbt_projects import OPTIONS

pytestmark = pytest.mark.not_on_spark("dbt")


def test_a_new_shape_gets_past_only_the_views_that_dbt_rebuilds(db, project):
    db.load_baskets("ab")
    project.model("shop")
    project.write("strong.sql", "select * from {{ ref('shop') }}")
    project.write(
        "strongest.sql",
        "{{ config(schema='mart', alias='top') }} select * from {{ ref('strong') }}",
    )
    project.write("bundles.sql", "select * from {{ sqlassoc.result(ref('shop'), 'itemsets') }}")
    project("build")
    top = f"{db.schema}_mart.top"

    project.model("shop", {**OPTIONS, "label": "item"})
    db(f"create view by_hand as select * from {top if db.engine == 'postgres' else 'shop'}")
    output = project("build", "--full-refresh", "-s", "shop+", "--exclude", "bundles", fails=True)
    assert f"results: '{db.schema}.bundles', '{db.schema}.by_hand'. " in output
    assert db.value("select count(*) from by_hand") == 2

    db("drop view by_hand")
    project("build", "--full-refresh", "-s", "shop+")
    assert sorted(db(f"select antecedent_labels from {top}")) == [(["a"],), (["b"],)]
    assert db.value("select count(labels) from bundles") == 3
