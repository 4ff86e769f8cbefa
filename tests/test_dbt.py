"""Real `dbt deps` and `dbt build`, on a copy of the example project that installs us from git.

SQLASSOC_DBT_PYTHON picks the Python whose dbt is run, to test another release of it.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from random import Random

import duckdb
import psycopg
import pytest
import yaml
from packaging.specifiers import SpecifierSet
from sqlalchemy import make_url

import sqlassoc
from tests.generated import ROOT
from tests.test_narrowing import load, random_rows
from tests.test_reference import load_groceries

pytestmark = pytest.mark.not_on_spark("dbt")

EXAMPLE = ROOT / "examples/dbt"
OPTIONS = {"basket": "basket", "item": "item", "min_count": 1}
# dbt runs where our Python package cannot be imported.
DBT = "import sys; sys.modules['sqlassoc'] = None; from dbt.cli.main import cli; cli()"


def dbt(folder, *arguments, fails=False):
    result = subprocess.run(
        [
            os.environ.get("SQLASSOC_DBT_PYTHON", sys.executable),
            "-c",
            DBT,
            *arguments,
            "--no-use-colors",
        ],
        cwd=folder,
        env={**os.environ, "DO_NOT_TRACK": "1"},
        capture_output=True,
        text=True,
    )
    assert bool(result.returncode) == fails, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The example after `dbt deps`, from a repository of the working tree's files."""
    package, project = tmp_path_factory.mktemp("package"), tmp_path_factory.mktemp("project")
    files = subprocess.check_output(
        ["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True
    )
    for name in filter(lambda name: (ROOT / name).is_file(), files.splitlines()):
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, package / name)
    for command in [
        "init -qb main",
        "add -A",
        "-c user.name=test -c user.email=test@example.com commit -qm files",
    ]:
        subprocess.run(["git", *command.split()], cwd=package, check=True)
    shutil.copytree(package / "examples/dbt", project, dirs_exist_ok=True)
    (project / "packages.yml").write_text(
        json.dumps({"packages": [{"git": package.as_uri(), "revision": "main"}]})
    )
    dbt(project, "deps")
    return project


class Project:
    def __init__(self, db, folder):
        self.db, self.folder = db, Path(folder)
        output = {"type": "duckdb", "path": db.url}
        if db.engine == "postgres":
            url = make_url(db.url)
            output = {
                "type": "postgres",
                "host": url.query["host"],
                "port": 5432,
                "user": "postgres",
            }
            output |= {"password": "", "dbname": url.database, "schema": "public"}
        output["threads"] = 4
        profile = {"target": "test", "outputs": {"test": output, "dev": output | {"schema": "dev"}}}
        (folder / "profiles.yml").write_text(json.dumps({"demo_shop": profile}))

    def write(self, name, text):
        (self.folder / "models" / name).write_text(text)

    def model(self, name, options=OPTIONS, source="lines", **config):
        config = {"materialized": "association_rules", "meta": {"sqlassoc": options}, **config}
        self.write(f"{name}.sql", f"{{{{ config(**{config!r}) }}}}\nselect * from {source}")

    def __call__(self, *arguments, fails=False):
        with self.db.released():
            return dbt(self.folder, *arguments, fails=fails)


@pytest.fixture
def example(db, installed, tmp_path):
    return Project(db, shutil.copytree(installed, tmp_path / "project"))


@pytest.fixture
def project(example):
    for model in (example.folder / "models").iterdir():
        model.unlink()
    return example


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


def test_same_rows_as_python_on_groceries(db, project, shared):
    load_groceries(db, shared)
    options = {
        **OPTIONS,
        "min_count": 50,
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
        if name.startswith("assoc_") and not name.endswith("_data")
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
    output = project("build", fails=True)
    for mistake in mistakes:
        with pytest.raises(sqlassoc.Error) as refusal:
            db.mine(**OPTIONS | mistake)
        assert str(refusal.value) in output
    for message in [
        "must state min_support or min_count",
        "model's alias config",
        "needs its options",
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
    for suffix in ["rules", "adjusted", "next"]:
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


def messages(project):
    """Each node's status and message in the last invocation, by its name."""
    results = json.loads((project.folder / "target/run_results.json").read_text())["results"]
    return {r["unique_id"].split(".", 2)[2]: f"{r['status']}: {r['message']}" for r in results}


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
