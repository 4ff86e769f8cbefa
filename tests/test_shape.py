"""The shape of the code, as docs/contributing.md describes it. reach.py checks that all is run."""

import re
from collections import Counter

import jinja2
import pytest
from jinja2 import nodes

from sqlassoc.macros import common_macros
from tests.generated import ROOT

FILES = {path.relative_to(ROOT / "sql"): path.read_text() for path in (ROOT / "sql").rglob("*.sql")}
DEFINED = [(name, path) for path in FILES for name in re.findall(r"{% macro (\w+)", FILES[path])]
HOST = {"run_statement", "fetch_rows", "fetch_columns", "fail"}
# A folder may call those before it.
FOLDERS = [
    "base", "dialects", "measures", "options", "input", "count", "rules", "views", "store", "features",
    "run.sql", "query", "files", "report", "demo.sql", "dbt",
]  # fmt: skip
RECORDS = {
    "db": [None], "source": [0, 0], "job": [0] * 4, "input": [0] * 3, "item_type": [0, 0],
    "baskets": [0] * 3, "thresholds": [0] * 3, "search": [0] * 3, "level": [[], 0], "lists": [0, 0],
    "results": [0] * 3, "plan": [0] * 3, "run": [0] * 3,
}  # fmt: skip


def code_of(path):
    return re.sub(r"{#.*?#}", "", FILES[path], flags=re.DOTALL)


def fields_of(record):
    return list(getattr(common_macros(), f"new_{record}")(*RECORDS[record]))


def test_no_two_macros_share_a_name():
    assert len(DEFINED) > 400
    assert [name for name, n in Counter(name for name, _ in DEFINED).items() if n > 1] == []


def test_folders_call_one_way():
    rank = {name: FOLDERS.index(path.parts[0]) for name, path in DEFINED} | dict.fromkeys(HOST, 0)
    upward = [
        f"{path} calls {name}"
        for path in FILES
        for name in re.findall(r"\bsqlassoc\.(\w+)", code_of(path))
        if rank[name] > FOLDERS.index(path.parts[0])
    ]
    assert upward == []


def test_no_line_passes_120_columns():
    long = [path for path, text in FILES.items() if max(map(len, text.splitlines())) > 120]
    assert long == []


def test_only_dialects_know_an_engine():
    """DuckDB reads and writes the files, whatever the engine."""
    engines = re.compile(r"duckdb|postgres|spark|\bpg_|target\.type", re.IGNORECASE)
    shared = [path for path in FILES if path.parts[0] not in ("dialects", "files")]
    assert [str(path) for path in shared if engines.search(code_of(path))] == ["base/dispatch.sql"]


@pytest.mark.parametrize("record", RECORDS)
def test_each_field_of_a_record_has_a_line(record):
    text = (ROOT / "sql/base/records.sql").read_text()
    comment = text[: text.index(f"{{% macro new_{record}(")].rpartition("{#")[2]
    assert re.findall(r"^ {5}(\w+) ", comment, flags=re.MULTILINE) == fields_of(record)


def test_no_stage_adds_a_field_to_a_record():
    environment = jinja2.Environment(extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"])
    changes = [
        (call.args[0].name, keyword.key)
        for path in FILES
        if path.parts[0] not in ("dbt", "files")
        for call in environment.parse(FILES[path]).find_all(nodes.Call)
        if getattr(call.node, "name", None) == "dict" and call.args
        if getattr(call.args[0], "name", None) in RECORDS
        for keyword in call.kwargs
    ]
    assert len(changes) > 50
    assert [(record, field) for record, field in changes if field not in fields_of(record)] == []


def test_each_hook_is_of_a_feature_and_a_point():
    text = (ROOT / "sql/features/catalogue.sql").read_text()
    features = re.findall(r'{"name": "(\w+)"', text)
    points = set(re.findall(r"^ {5}(\w+)\(job", text, flags=re.MULTILINE))
    assert points == set(re.findall(r'with_features\("(\w+)"', "".join(FILES.values())))
    hooks = {name for name, path in DEFINED if path.parts[0] == "features" and "__" in name}
    assert hooks <= {f"{feature}__{point}" for feature in features for point in points}


def test_test_modules_do_not_import_each_other():
    modules = list((ROOT / "tests").glob("*.py"))
    imports = re.compile(r"^\s*(from|import) tests\.test_", re.MULTILINE)
    assert [module.name for module in modules if imports.search(module.read_text())] == []
