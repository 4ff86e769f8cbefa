"""Runs on Spark beside other calls, beside the user's objects, and in other catalogues."""

import threading

import pytest
from pyspark.errors import AnalysisException

import sqlassoc
from sqlassoc.engines.spark import SparkSqlSession
from tests.spark import failing_at, meanwhile

STORE = "sqlassoc.engines.spark_store"
SMALL = {"min_count": 1, "max_length": 2}
VIEWS = {"assoc_itemsets": "items", "assoc_rule_items": "item", "assoc_phi": "consequent"}


def crosstab(spark, **options):
    """The cheapest kind of run. It is stored as rules are."""
    return sqlassoc.crosstab(spark.url, "lines", row="basket", column="item", name="t", **options)


def items_in(spark, view):
    values = [value for (value,) in spark(f"select {VIEWS[view]} from {view}")]
    return {item for value in values for item in (value if isinstance(value, list) else [value])}


def test_a_second_run_and_a_drop_beside_a_run(spark, monkeypatch):
    spark.load_baskets("ab, c")
    crosstab(spark)

    def run_and_drop():
        assert crosstab(spark, where="item = 'c'").n_baskets == 1
        sqlassoc.drop(spark.url, "t")

    with meanwhile(monkeypatch, "store t_summary", run_and_drop):
        run = crosstab(spark, where="item <> 'c'")
    assert (run.n_baskets, len(run.rows("cells"))) == (2, 2)
    assert not spark.own("work") | spark.own("lease")


def test_a_run_keeps_its_turn_while_it_switches(spark, monkeypatch):
    monkeypatch.setattr(f"{STORE}.leases.RENEWAL_SECONDS", 1)
    spark.load_baskets("ab")

    def start_another():
        renewed = threading.Event()
        with meanwhile(monkeypatch, "renew a lease", renewed.set):
            renewed.wait(timeout=60)
        with pytest.raises(sqlassoc.ConflictError, match="Another call is storing"):
            crosstab(spark)

    with meanwhile(monkeypatch, "register t_summary", start_another):
        assert len(crosstab(spark).rows("cells")) == 2


def test_a_killed_process_holds_its_name_until_its_lease_lapses(spark, monkeypatch):
    spark.load_baskets("ab")
    with failing_at(monkeypatch, "register sqlassoc_relations_", is_kill=True):
        crosstab(spark)
    left = spark.own("data") | spark.own("work")
    assert left

    monkeypatch.setattr(f"{STORE}.leases._INTERPRETER", "another")
    monkeypatch.setattr(f"{STORE}.leases.WAIT_SECONDS", 0)
    with pytest.raises(sqlassoc.ConflictError, match="Another call is storing"):
        crosstab(spark)
    assert left <= spark.everything()

    monkeypatch.setattr(f"{STORE}.leases.LAPSE_SECONDS", 0)
    assert crosstab(spark).n_baskets == 2
    assert not left & spark.everything()
    assert not spark.own("lease")


@pytest.mark.slow_on_spark
def test_a_long_query_outlasts_two_runs(spark, monkeypatch):
    spark.load_baskets("ab")
    crosstab(spark)
    reader = spark.url.table("t_cells")
    for _ in range(2):
        crosstab(spark, where="item = 'a'")
    assert reader.count() == 2

    monkeypatch.setattr(f"{STORE}.generations.GRACE_SECONDS", 0)
    crosstab(spark)
    assert len(spark.generations()) == 2


@pytest.mark.slow_on_spark
def test_every_view_reads_while_the_shape_changes(spark, monkeypatch):
    monkeypatch.setattr(f"{STORE}.generations.GRACE_SECONDS", 0)
    spark.mine("ab", **SMALL)
    spark("alter view `assoc_phi` set tblproperties ('comment' = 'Ours', 'team' = 'shop')")
    spark.load_baskets([[1, 2]], "integer")
    old, new, seen = {"a", "b"}, {1, 2}, []

    def look():
        seen.append([items_in(spark, view) for view in VIEWS])

    # What a reader sees before a statement is what a kill there would leave.
    with (
        failing_at(monkeypatch, "register assoc_phi", is_kill=True, after="sqlassoc_runs_"),
        meanwhile(monkeypatch, "register sqlassoc_runs_", look),
        meanwhile(monkeypatch, "register assoc_itemsets", look, after="sqlassoc_runs_"),
    ):
        spark.mine(**SMALL)
    look()
    assert seen == [[old, old, old], [old, new, old], [new, new, old]]

    with meanwhile(monkeypatch, "store assoc_total_data", look):  # after old tables are dropped
        spark.mine(**SMALL)
    look()
    assert seen[3:] == [[new, new, old], [new, new, new]]
    details = {row[0]: row[1] for row in spark("describe extended `assoc_phi`")}
    assert (details["Comment"], details["Table Properties"]) == ("Ours", "[team=shop]")


def test_the_users_objects_are_left_alone(spark):
    spark.load_baskets("ab")
    run = crosstab(spark)
    table = min(spark.own("data"))
    copies = {f"{table}_backup", f"sqlassoc_work_{table.split('_')[2]}_notes"}
    for copy in copies:
        spark(f"create table `{copy}` as select 1 as kept")
    spark("create table `frozen` as select * from t_cells limit 1")
    spark("alter view `t_cells` as select * from frozen")

    with pytest.raises(sqlassoc.ConflictError, match="t_cells"):
        crosstab(spark)
    with pytest.raises(sqlassoc.Error, match="t_cells"):
        run.rows("cells")
    spark("alter view `t_cells` rename to my_cells")
    sqlassoc.drop(spark.url, "t")
    assert copies <= spark.everything()
    assert spark.value("select count(*) from my_cells") == 1


def test_what_a_change_would_break_is_named(spark):
    spark.load_baskets("ab")
    crosstab(spark)
    spark("create schema elsewhere")
    spark("create view `elsewhere`.reader as select * from /* ours */ default.t_cells")
    spark("create view `elsewhere`.t_cells as select 1 as one")
    spark("create view `unrelated` as select * from elsewhere.t_cells")
    with pytest.raises(sqlassoc.ConflictError, match=r"results: 'elsewhere.reader'\. "):
        sqlassoc.drop(spark.url, "t")
    spark("drop view elsewhere.reader")

    [(definition,)] = spark("show create table `t_cells`")
    first = spark.url.table("t_cells").columns[0]
    spark("drop view t_cells")
    spark.url.sql(definition.replace(f"  {first},", f"  {first} comment 'Checked',", 1))
    spark.load_baskets([[1, 2]], "integer")
    with pytest.raises(sqlassoc.ConflictError, match=rf"comments .*: t_cells\.{first}\."):
        crosstab(spark)


def test_databricks_names_for_the_columns_of_show(spark):
    spark.load_baskets("ab")
    spark.url.conf.set("spark.sql.legacy.keepCommandOutputSchema", "true")
    try:
        assert len(crosstab(spark, schema="out").rows("cells")) == 2
        sqlassoc.drop(spark.url, "t", schema="out")
    finally:
        spark.url.conf.unset("spark.sql.legacy.keepCommandOutputSchema")


def test_a_catalogue_that_cannot_alter_views_as_iceberg_cannot(spark, monkeypatch):
    fetch = SparkSqlSession._fetch

    def like_iceberg(session, sql):
        if sql.startswith("alter view"):
            raise AnalysisException(
                "ALTER VIEW <viewName> AS is not supported. Use CREATE OR REPLACE VIEW instead"
            )
        return fetch(session, sql)

    monkeypatch.setattr(SparkSqlSession, "_fetch", like_iceberg)
    spark.load_baskets("ab")
    with pytest.raises(sqlassoc.OptionError, match=r"catalogue 'spark_catalog' cannot.*Iceberg"):
        spark.mine(**SMALL)
    assert spark.everything() == {"lines"}
