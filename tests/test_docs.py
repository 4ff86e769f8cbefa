"""The docs' examples run, in order, on the demo shop on each engine."""

import re
import shlex

import pytest
from python_calamine import CalamineWorkbook

from sqlassoc.cli import main
from tests.commands import cli
from tests.examples import BLOCK
from tests.generated import PAGES, ROOT, regenerated

pytestmark = pytest.mark.not_on_spark("the SQL of these pages")

RUNNABLE = [
    page
    for page in PAGES
    if page.stem
    not in ("speed", "contributing", "dbt", "tutorial", "production", "spark", "dialects")
]


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_examples(db, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("demo", db.url)
    run_examples(db, page)


def test_tutorial(duck, shared, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "online_retail.csv.gz").symlink_to(shared / "data/online_retail.csv.gz")
    run_examples(duck, ROOT / "docs/tutorial.md")
    workbook = CalamineWorkbook.from_path(tmp_path / "shortlist.xlsx")
    assert workbook.get_sheet_by_index(0, load_merged_cells=False).height > 20


def run_examples(db, page):
    blocks, names = BLOCK.findall(page.read_text()), {}
    assert blocks
    for language, code in blocks:
        code = re.sub(r"(demo|retail)\.duckdb", db.url, code)
        if language == "python":
            exec(code, names)
        elif "-- gives " in code:
            query, _, values = code.partition("-- gives ")
            assert db(query) == [pytest.approx(tuple(map(float, values.split(","))), abs=5e-4)]
        elif language == "sql":
            for query in filter(str.strip, code.split(";\n")):
                assert db(query) or query.strip().startswith("create"), f"no rows from {query}"
        else:
            for line in code.replace("\\\n", "").splitlines():
                if line.startswith("sqlassoc "):
                    cli(*shlex.split(line, comments=True)[1:])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_generated_tables_are_current(page):
    assert page.read_text() == regenerated(page), "run: python -m tests.generated"


@pytest.mark.parametrize("name", main.commands)
def test_each_command_has_help_and_docs(name):
    assert main.commands[name].help
    assert any(f"sqlassoc {name}" in page.read_text() for page in PAGES)


def test_the_page_on_engines_names_each_dialect_macro():
    source = "".join(path.read_text() for path in (ROOT / "sql").rglob("*.sql"))
    called = set(re.findall(r'dialect\("(\w+)"', source))
    assert len(called) > 50
    assert called <= set(re.findall(r"`(\w+)`", (ROOT / "docs/dialects.md").read_text()))
