"""The docs' examples run, in order, on the demo shop on each engine."""

import re

import pytest
from python_calamine import CalamineWorkbook

from sqlassoc.cli import main
from tests.commands import cli
from tests.examples import with_outputs
from tests.generated import PAGES, ROOT, RUNNABLE, TUTORIAL, regenerated

pytestmark = pytest.mark.not_on_spark("the SQL of these pages")


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_examples(db, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("demo", db.url)
    rewritten = with_outputs(db, page.read_text())
    if db.engine == "duckdb":
        assert page.read_text() == rewritten, "run: python -m tests.generated"


def test_tutorial(duck, shared, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "online_retail.csv.gz").symlink_to(shared / "data/online_retail.csv.gz")
    assert TUTORIAL.read_text() == with_outputs(duck, TUTORIAL.read_text())
    workbook = CalamineWorkbook.from_path(tmp_path / "shortlist.xlsx")
    assert workbook.get_sheet_by_index(0, load_merged_cells=False).height > 20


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
