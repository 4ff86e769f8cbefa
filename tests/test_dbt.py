"""Real `dbt deps` and `dbt build`, on a copy of the example project."""

import json
import re
import shutil
from importlib.metadata import version
from random import Random

import duckdb
import psycopg
import pytest
import yaml
from packaging.specifiers import SpecifierSet

import sqlassoc
from tests import oracle
from tests.dbt_projects import EXAMPLE, OPTIONS, messages
from tests.generated import ROOT
from tests.stores import load, random_rows

pytestmark = pytest.mark.not_on_spark("dbt")


def test_example_project(db, example):
    example("compile")
    example("compile", "--no-introspect", "-s", "bundles")
    assert db.relations() == set()
    assert "ERROR=0" in example("build")
    assert (
        db.rule(["tea"], ["coffee"], "misleading_rules")["phi"]
        == db.rule(["tea"], ["coffee"], "shop")["phi"]
    )
    assert db.value("select count(*) from bundles") > 0
    manifest = json.loads((example.folder / "target/manifest.json").read_text())
    assert manifest["parent_map"]["model.demo_shop.bundles"] == ["model.demo_shop.shop"]
    assert sqlassoc.load(db.url, "shop").n_rules == db.value("select count(*) from shop")

    example("run", "--empty")
    assert db("select count(*) from shop union all select count(*) from bundles") == [(0,), (0,)]


def test_docs_show_the_example_project():
    shown = re.findall(
        r"^(?:--|#) (models/\S+)\n(.*?)^```", (ROOT / "docs/dbt.md").read_text(), re.S | re.M
    )
    assert dict(shown) == {name: (EXAMPLE / name).read_text() for name, _ in shown}
    assert len(shown) >= 4


def test_same_rows_as_python(db, project):
    db.load_baskets(oracle.random_baskets(Random(5), "abcdefgz") * 3)
    options = {
        **OPTIONS,
        "min_count": 4,
        "min_confidence": 0.1,
        "max_consequent": None,
        "negative": True,
        "measures": {"excess": "f11 - f10"},
        "where": "item not like 'z%'",
    }
    project.model("made", options)
    project("build")
    db.mine(**options)
    suffixes = [
        name[6:]
        for name in db.relations()
        if name.startswith("assoc_") and not name.endswith(("_data", "_run"))
    ]
    assert len(suffixes) >= 6
    for suffix in suffixes:
        made, ours = (
            sorted(map(rounded, db(f"select * from {name}_{suffix}"))) for name in ("made", "assoc")
        )
        assert made == ours != []


def rounded(row):
    return [f"{value:.9g}" if isinstance(value, float) else str(value) for value in row]


def test_parallel_models_schemas_aliases_hooks_and_docs(db, project):
    db.load_baskets("abc×2, ab, d")
    db("create table calls (hook text, n_rules bigint)")
    for number in range(4):
        project.model(f"run_{number}", {**OPTIONS, "max_length": number + 1}, schema="mart")
    project.model(
        "hooked",
        alias="Other",
        pre_hook="insert into calls values ('pre', null)",
        post_hook="insert into calls select 'post', count(*) from {{ this }}",
        persist_docs={"relation": True, "columns": True},
    )
    column = {"name": "lift", "description": "How much likelier"}
    project.write(
        "docs.yml",
        json.dumps(
            {"models": [{"name": "hooked", "description": "50% rules", "columns": [column]}]}
        ),
    )
    project("build")

    assert [run.n_rules for run in sqlassoc.runs(db.url, schema=f"{db.schema}_mart")] == [
        0,
        6,
        9,
        9,
    ]
    assert sorted(db("select * from calls")) == [("post", 9), ("pre", None)]
    comments = {
        "duckdb": """select v.comment, c.comment from duckdb_views() v, duckdb_columns() c
                     where view_name = 'Other' and table_name = 'Other' and column_name = 'lift'""",
        "postgres": """select obj_description('"Other"'::regclass), col_description('"Other"'::regclass, 6)""",
    }
    assert db(comments[db.engine]) == [("50% rules", "How much likelier")]

    db.mine(name="Other", min_count=3)
    assert db.value('select count(*) from "Other"') == 2
    sqlassoc.drop(db.url, "Other")
    assert not any(name.startswith("Other") for name in db.relations())


def test_rebuilds(db, project):
    db.load_baskets("ab")
    db("create table shop as select 'as it was materialized before' as note")
    project.model("shop", grants={"select": ["pg_monitor"]})
    project("build")
    db("create view reader as select * from shop")
    if db.engine == "postgres":
        db("set role pg_monitor")
        assert len(db.tables("shop")) == len(db("select * from shop")) == 2
        db("reset role")

    db.load_baskets("abc")
    project.model("shop", post_hook="select no_such_column")
    project("build", fails=True)
    assert db.value("select count(*) from reader") == 2
    project.model("shop")
    project("build")
    assert db.value("select count(*) from reader") == 9
    assert not any("work" in name for name in db.relations())


def test_mistakes_get_pythons_messages(db, project):
    db.load_baskets("abc")
    mistakes = [{"min_suport": 0.1}, {"min_support": 5}, {"item": "itme"}, {"max_itemsets": 6}]
    for number, mistake in enumerate(mistakes):
        project.model(f"wrong_{number}", OPTIONS | mistake)
    project.model("drifting", {"basket": "basket", "item": "item"})
    project.model("renamed", {**OPTIONS, "name": "other"})
    project.model("bare", None)
    project.model("broken", OPTIONS | {"where": "cast(item as integer) > 0"})
    output = project("build", fails=True)
    for mistake in mistakes:
        with pytest.raises(sqlassoc.Error) as refusal:
            db.mine(**OPTIONS | mistake)
        assert str(refusal.value) in output
    for message in [
        "must state min_support or min_count",
        "model's alias config",
        "needs its options",
        "broken: sqlassoc could not copy the source.",
    ]:
        assert message in output


def test_generic_tests_fail_when_they_should(db, project):
    db.load_baskets([[1, 2, 3], [1, 2, 3], [1, 2], [4]], "bigint")
    project.model("shop")
    rule = {"antecedent": [2, 1], "consequent": 3}
    cases = {
        "pass_holds": ("rule_holds", {**rule, "above": 0.6}),
        "fail_weak": ("rule_holds", {**rule, "above": 0.7}),
        "fail_missing": ("rule_holds", {**rule, "consequent": [4], "above": 0}),
        "pass_lift": ("rule_holds", {**rule, "measure": "lift", "above": 1.3}),
        "pass_count": ("rule_count", {"at_least": 9, "at_most": 9}),
        "fail_few": ("rule_count", {"at_least": 10}),
        "fail_many": ("rule_count", {"at_most": 8}),
    }
    tests = [
        {f"sqlassoc.{test}": {"name": name, "arguments": given}}
        for name, (test, given) in cases.items()
    ]
    project.write("tests.yml", json.dumps({"models": [{"name": "shop", "data_tests": tests}]}))
    project("build", fails=True)
    results = json.loads((project.folder / "target/run_results.json").read_text())["results"]
    statuses = {
        r["unique_id"].split(".")[2]: r["status"]
        for r in results
        if r["unique_id"].startswith("test")
    }
    assert statuses == {name: name[:4] for name in cases}


def test_evaluate_and_recommend_are_selects(db, project):
    load(db, random_rows(Random(1)))
    options = {
        **OPTIONS,
        "top_k": 30,
        "hierarchy": "tree",
        "value": "amount",
        "label": "title",
        "consequent": ["a", "e"],
    }
    project.write("others.sql", "select * from lines where amount > 2")
    project.model("shop", options)
    calls = {
        "made_rules": 'evaluate(ref("shop"), ref("others"), by="store", by_basket_size=true)',
        "made_adjusted": 'evaluate(ref("shop"), ref("others"), "adjusted", by="store", by_basket_size=true)',
        "made_measures": 'evaluate(ref("shop"), ref("others"), "measures", by="store")',
        "made_next": 'recommend(ref("shop"), ref("others"), k=2)',
        "made_hits": 'hit_rate(ref("shop"), ref("others"))',
    }
    for name, call in calls.items():
        project.write(
            f"{name}.sql", f"{{{{ config(materialized='table') }}}} {{{{ sqlassoc.{call} }}}}"
        )
    project("compile")
    project("build")

    sqlassoc.evaluate(db.url, "shop", "others", into="own", by="store", by_basket_size=True)
    sqlassoc.recommend(db.url, "shop", "others", into="own_next", k=2)
    for suffix in ["rules", "adjusted", "measures", "next"]:
        made, ours = (
            sorted(map(rounded, db(f"select * from {name}_{suffix}"))) for name in ("made", "own")
        )
        assert made == ours != []
    assert db.dicts("select * from made_hits") == [sqlassoc.hit_rate(db.url, "shop", "others")]


def test_layouts(db, project):
    db.load([("a|b", 1, 10), ("a", 0, 20), (None, 2, 30)], "tags text, x integer, y integer")
    layouts = {
        "list": {"item": "tags", "separator": "|"},
        "wide": {"item": ["x", "y"]},
        "onehot": {"item": ["x", "y"]},
        "categorical": {"bins": 2},
    }
    for layout, options in layouts.items():
        project.model(f"as_{layout}", {"layout": layout, "min_count": 1, **options})
    project("build")
    for layout, options in layouts.items():
        sqlassoc.mine(db.url, "lines", layout=layout, min_count=1, **options)
        assert db.tables(f"as_{layout}") == db.tables() != {}


def test_deferred_and_cloned_runs(db, project):
    db.load_baskets("abc×2, ab, ad, c")
    project.model("shop")
    project.write("baskets.sql", f"select * from {db.schema}.lines")
    readers = {
        "sets": 'select * from {{ sqlassoc.result(ref("shop"), "itemsets") }}',
        "again": '{{ sqlassoc.evaluate(ref("shop"), ref("baskets")) }}',
        "offers": '{{ sqlassoc.recommend(ref("shop"), ref("baskets")) }}',
        "hits": '{{ sqlassoc.hit_rate(ref("shop"), ref("baskets")) }}',
    }
    for name, sql in readers.items():
        project.write(f"{name}.sql", "{{ config(materialized='table') }}" + sql)
    rule = {"antecedent": "b", "consequent": "a", "measure": "jaccard", "above": 0.7}
    tests = [{"sqlassoc.rule_holds": {"arguments": rule}}, "sqlassoc.rule_count"]
    project.write("tests.yml", json.dumps({"models": [{"name": "shop", "data_tests": tests}]}))
    project("build")
    shutil.copytree(project.folder / "target", project.folder / "state")

    def build_readers(*arguments):
        output = project("build", "-t", "dev", "-s", *readers, "test_type:generic", *arguments)
        assert output.count(" PASS sqlassoc_rule_") == len(tests)
        for name in readers:
            made, original = (db(f"select * from {schema}.{name}") for schema in ("dev", db.schema))
            assert sorted(map(rounded, made)) == sorted(map(rounded, original)) != []

    build_readers("--defer", "--state", "state")
    project("clone", "-t", "dev", "--state", "state", "-s", "shop", "baskets")
    build_readers()

    project.model("shop", OPTIONS | {"max_length": 1}, source=f"{db.schema}.lines")
    project("run", "-t", "dev", "-s", "shop", "sets")
    assert db.value("select count(*) from dev.sets") == 4
    assert db.value("select count(*) from shop_itemsets") == 9


def test_unit_tests_and_ephemeral_models_are_refused_by_name(db, project):
    db.load_baskets("ab")
    project.model("shop")
    project.write("baskets.sql", "select * from lines")
    project.write("fleeting.sql", "{{ config(materialized='ephemeral') }} select * from lines")
    project.write("sets.sql", 'select length from {{ sqlassoc.result(ref("shop"), "itemsets") }}')
    project.write("longest.sql", 'select max(length) as n from {{ ref("sets") }}')
    project.write("hits.sql", '{{ sqlassoc.hit_rate(ref("shop"), ref("baskets")) }}')
    project.write("lost.sql", '{{ sqlassoc.recommend(ref("shop"), ref("fleeting")) }}')

    def unit_test(model, inputs, expected):
        given = [{"input": f"ref('{name}')", "rows": rows} for name, rows in inputs.items()]
        return {"name": "unit", "model": model, "given": given, "expect": {"rows": expected}}

    tests = [
        unit_test("sets", {"shop": []}, []),
        unit_test("hits", {"shop": [], "baskets": []}, []),
        unit_test("longest", {"sets": [{"length": 7}]}, [{"n": 7}]),
    ]
    project.write("tests.yml", json.dumps({"unit_tests": tests}))
    project("run", fails=True)
    assert (
        "sqlassoc.recommend cannot read the ephemeral model 'fleeting'" in messages(project)["lost"]
    )
    project("test", fails=True)
    found = messages(project)
    assert "sqlassoc.result reads a stored run" in found["sets.unit"]
    assert "sqlassoc.hit_rate reads a stored run" in found["hits.unit"]
    assert found["longest.unit"].startswith("pass")


def test_contracts(db, project):
    db.load_baskets("ab")
    types = {"antecedent": "text[]", "consequent": "text[]", "support_count": "bigint"}
    types |= dict.fromkeys(["support", "confidence", "lift", "phi", "cosine"], "double precision")
    types |= {"rule": "text", "rule_id": "text"}
    contracts = {"kept": types, "mistyped": types | {"lift": "text"}, "more": types | {"x": "text"}}
    models = []
    for name, columns in contracts.items():
        project.model(name, contract={"enforced": True})
        listed = [{"name": column, "data_type": kind} for column, kind in columns.items()]
        models.append({"name": name, "columns": listed})
    project.write("contracts.yml", json.dumps({"models": models}))
    project("run", fails=True)
    found = messages(project)
    assert "data type mismatch" in found["mistyped"]
    assert "missing in definition" in found["more"]
    assert [run.name for run in sqlassoc.runs(db.url)] == ["kept"]


def test_a_hierarchy_is_the_targets_own(db, project):
    db.load_baskets("ab")
    db.load([("a", "old")], "item text, aisle text", "aisles")
    project.write("aisles.sql", "select cast('a' as text) as item, cast('new' as text) as aisle")
    options, source = OPTIONS | {"hierarchy": "aisles"}, f"{db.schema}.lines"
    project.model("shop", options, source + '\n-- depends_on: {{ ref("aisles") }}\n')
    project.model("hasty", options, source)
    project("run", "-t", "dev", fails=True)
    assert ("aisle:new", "b") in db.itemsets("dev.shop")
    assert '-- depends_on: {{ ref("aisles") }}' in messages(project)["hasty"]


def test_a_view_does_not_evaluate_a_changed_run_in_part(db, project):
    db.load_baskets("ab")
    project.model("shop")
    project.write("baskets.sql", "select * from lines")
    project.write("again.sql", '{{ sqlassoc.evaluate(ref("shop"), ref("baskets")) }}')
    project("run")
    assert len(db("select * from again")) == 2
    db("insert into lines values (0, 'c')")
    project("run", "-s", "shop")
    with pytest.raises((duckdb.Error, psycopg.Error), match="shop has changed since this view"):
        db("select * from again")


def test_only_tested_releases_of_dbt_are_admitted():
    project = yaml.safe_load((ROOT / "dbt_project.yml").read_text())
    admitted = SpecifierSet(",".join(project["require-dbt-version"]))
    assert version("dbt-core") in admitted
    assert "2.0.0" not in admitted


def test_a_build_is_one_transaction_after_any_commit(db, project):
    db.load_baskets("ab")
    outside = {"sql": "select 1", "transaction": False}
    project.model("shop", pre_hook=outside, post_hook="select no_such_column")
    project("run", fails=True)
    assert not any(name.startswith("shop") for name in db.relations())
