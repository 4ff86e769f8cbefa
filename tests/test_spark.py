"""What is particular to Spark. The other files' tests run on it too: see conftest.py."""

import json
import os
import shutil
import socket
import subprocess
import sys
from random import Random

import pyspark
import pytest
from pyspark.logger import PySparkLogger
from sqlalchemy import column, select, table, text

import sqlassoc
from sqlassoc.engines import spark as engine
from sqlassoc.macros import macros_for
from tests import oracle
from tests.commands import cli
from tests.conftest import require
from tests.examples import BLOCK
from tests.generated import ROOT
from tests.spark import connect_url, failing_at

COLUMNS = {"basket": "basket", "item": "item"}


def comparable(rows):
    def rounded(value):
        return round(float(f"{value:.9g}"), 10) + 0 if isinstance(value, float) else value

    return sorted(repr({name: rounded(value) for name, value in row.items()}) for row in rows)


def test_every_relation_has_duckdbs_rows(spark, duck):
    random = Random(3)
    rows = [
        (number, item, item.upper(), shop, len(basket) * 0.5)
        for shop in ("north", None)
        for number, basket in enumerate(oracle.random_baskets(random, "abcdé") * 3)
        for item in basket
    ]
    found = []
    for db in (spark, duck):
        db.load(rows, "basket integer, item text, name text, shop text, paid double precision")
        more = {"by": "shop", "label": "name", "category": "name", "customer": "paid"}
        run = db.mine(min_count=2, max_length=3, negative=True, max_consequent=2, **more)
        sqlassoc.compare(db.url, "assoc", ["lift", "phi"])
        later = sqlassoc.evaluate(db.url, "assoc", "lines", into="later", where="basket % 2 = 0")
        offers = sqlassoc.recommend(db.url, "assoc", "lines", into="offers", k=2)
        views = "itemsets rules rule_items contingency is measures significance pairs negative_rules pruning links"
        relations = {view: run.rows(view) for view in views.split()}
        relations |= {"changes": later.rows("changes"), "offers": offers.rows("recommendations")}
        relations["later links"] = later.rows("links")
        assert run.shortlist(categories="across") == []
        found.append({name: comparable(rows) for name, rows in relations.items()})
    for name, expected in found[1].items():
        assert expected
        assert found[0][name] == expected, name
    assert spark.relations() == duck.relations()


def test_a_data_frame_is_read_once_and_stays_cached(spark):
    reads = spark.url.sparkContext.accumulator(0)

    def counted(row):
        reads.add(1)
        return row

    rows = spark.url.sparkContext.parallelize([(1, "a"), (1, "b"), (2, "a")]).map(counted)
    frame = spark.url.createDataFrame(rows, "basket int, item string")
    assert sqlassoc.mine(spark.url, frame, min_count=1, **COLUMNS).n_rules == 2
    assert reads.value == 3
    with pytest.raises(sqlassoc.SourceError, match="no column 'items'"):
        sqlassoc.mine(spark.url, frame.cache(), basket="basket", item="items")
    assert frame.storageLevel.useMemory
    with pytest.raises(sqlassoc.SourceError, match="its SparkSession"):
        sqlassoc.mine(None, frame, **COLUMNS)
    frame.unpersist()


def test_ways_to_name_a_source(spark):
    spark("create schema sales")
    spark.load_baskets("ab, ac", table="sales.lines")
    spark.url.table("sales.lines").createTempView("seen")
    for source in [
        "Seen",
        "sales.lines",
        "spark_catalog.`Sales`.lines",
        text("select * from seen;"),
    ]:
        assert sqlassoc.crosstab(spark.url, source, row="Basket", column="ITEM").n_baskets == 4
    with pytest.raises(sqlassoc.SourceError, match=r"Did you mean 'sales\.lines'"):
        sqlassoc.mine(spark.url, "sales.line", **COLUMNS)


def test_spark_connect_and_text_that_spark_would_substitute(spark):
    from pyspark.sql.connect.session import SparkSession

    items = ["${env:HOME}", "\\'`;"]
    remote = SparkSession(connect_url())
    frame = remote.createDataFrame([(1, item) for item in items], "basket int, `the ``item` string")
    run = sqlassoc.mine(
        remote, frame, basket="basket", item="the `item", name="Shop", schema="out", min_count=1,
        antecedent=items[0], consequent=items[1],
    )  # fmt: skip
    assert spark.tables("out.shop") == {((items[0],), (items[1],)): (1, 0, 0, 0)}
    assert run.options["antecedent"] == items[:1]
    assert "Shop" in cli("runs", spark.url, "--schema", "out").stdout
    cli("drop", spark.url, "Shop", "--schema", "out")
    catalogue = {"sqlassoc_runs", "sqlassoc_relations", "sqlassoc_measures", "sqlassoc_version"}
    assert spark.everything() == catalogue
    remote.client.close()


@pytest.mark.slow_on_spark
def test_a_failed_or_killed_run_leaves_the_old_results(spark, monkeypatch):
    old = spark.mine("ab×2, a", min_count=1, max_length=2)
    tables, everything = spark.tables(), spark.everything()
    reader = spark.url.table("assoc_rules")
    spark.load_baskets([[1, 2, 3]], "integer")

    # The item type changes, so this fails after the switch, with some views already altered.
    with failing_at(monkeypatch, "register assoc_phi", is_kill=False, after="sqlassoc_runs_"):
        spark.mine(min_count=1, max_length=2)
    assert (spark.tables(), spark.everything()) == (tables, everything)
    assert sqlassoc.load(spark.url).finished_at == old.finished_at

    with failing_at(monkeypatch, "store assoc_rule_data", is_kill=True):
        spark.mine(min_count=1, max_length=2)
    assert spark.tables() == tables

    with failing_at(monkeypatch, "register assoc_phi", is_kill=True, after="sqlassoc_runs_"):
        spark.mine(min_count=1, max_length=2)
    assert reader.count() == 2  # it began before the switch
    assert spark.mine(min_count=1, max_length=2).n_rules == 6
    assert spark.rule([1], [2], "assoc_phi")["f11"] == 1
    assert not spark.own("work") | spark.own("lease")
    assert len(spark.generations()) == 3  # all that were ever switched to


@pytest.mark.slow_on_spark
def test_a_pointer_that_cannot_be_put_back_keeps_its_tables(spark, monkeypatch):
    spark.mine("ab", min_count=1, max_length=1)
    execute = engine.SparkSqlSession.execute

    def interfere(session, name, sql):
        if name in ("register assoc_measures", "put a view back"):
            raise sqlassoc.DatabaseError("the metastore is away")
        return execute(session, name, sql)

    monkeypatch.setattr(engine.SparkSqlSession, "execute", interfere)
    with pytest.raises(sqlassoc.DatabaseError, match="metastore"):
        spark.mine("xy", min_count=1, max_length=1, measures={"mine": "f11"})
    assert spark.itemsets() == {("x",): 1, ("y",): 1}


def test_what_spark_lacks_is_refused_by_name(spark, tmp_path, caplog, monkeypatch):
    spark.load_baskets("ab")
    (tmp_path / "lines.csv").write_text("basket,item\n1,a\n")
    for source, options, name in [
        ("lines", {"memory_limit": "1GB"}, "memory_limit"),
        ("lines", {"threads": 1}, "threads"),
        ("lines", {"name": "my shop"}, "name 'my shop'"),
        ("lines", {"schema": "my-shop"}, "schema 'my-shop'"),
        (tmp_path / "lines.csv", {}, "A file"),
        (select(table("lines", column("item"))), {}, "SQLAlchemy select"),
    ]:
        with pytest.raises(sqlassoc.Error, match=f"{name}.* not available on Spark"):
            sqlassoc.mine(spark.url, source, **COLUMNS, **options)
    with pytest.raises(sqlassoc.OptionError, match="install is not available on Spark"):
        sqlassoc.install(spark.url)
    # pyspark would leave its own formatter on the handler, for all later tests.
    monkeypatch.setattr(caplog.handler, "formatter", caplog.handler.formatter)
    monkeypatch.setattr(
        PySparkLogger.getLogger("SQLQueryContextLogger"), "handlers", [caplog.handler]
    )
    with pytest.raises(sqlassoc.DatabaseError, match="nope") as raised:
        sqlassoc.mine(spark.url, text("select nope, 'hunter2' as p from lines"), **COLUMNS)
    assert "hunter2" not in str(raised.value) + caplog.text
    assert spark.everything() == {"lines"}


def test_a_server_that_is_not_there():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"sc://127.0.0.1:{closed.getsockname()[1]}/;token=hunter2"
        message = cli("runs", url, exits=1).stderr
    assert "Could not connect" in message
    assert "hunter2" not in message


@pytest.mark.slow_on_spark
def test_docs_example(spark):
    spark.url.sql(macros_for("spark").create_demo_shop("demo_order_lines"))
    names = {"spark": spark.url}
    for language, code in BLOCK.findall((ROOT / "docs/spark.md").read_text()):
        if language == "python":
            exec(code, names)
    assert names["best"].first().rule in ("gin → tonic", "tonic → gin")


@pytest.mark.slow_on_spark
def test_results_outlive_a_killed_executor_and_the_application(tmp_path):
    require(shutil.which("java"), "Java")
    random = Random(1)
    baskets = [random.sample("abcdefghijklmnopqrstuvwxyz", 6) for _ in range(3000)]
    (tmp_path / "lines.json").write_text(
        "\n".join(
            json.dumps({"basket": number, "item": item})
            for number, basket in enumerate(baskets)
            for item in basket
        )
    )
    environment = os.environ | {
        "PYTHONPATH": str(ROOT),
        "SPARK_HOME": pyspark.__path__[0],
        "SPARK_LOCAL_IP": "127.0.0.1",
    }
    found = {}
    for action in ("mine", "read"):
        command = [sys.executable, "-m", "tests.cluster", action, tmp_path]
        subprocess.run(command, check=True, cwd=tmp_path, env=environment, timeout=400)
        found |= json.loads((tmp_path / f"{action}.json").read_text())

    expected = oracle.tables(oracle.itemsets(baskets, 3, 3), len(baskets))
    assert len(found["killed"]) == 1
    assert {(tuple(a), tuple(c)): tuple(cells) for a, c, *cells in found["tables"]} == expected
    assert found["runs"] == [["assoc", len(expected)]]
    assert found["phi"] == len(found["tables"]) == len(expected)
