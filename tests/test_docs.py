"""The docs' examples run, in order, on the demo shop on each engine."""

import re

import pytest
from python_calamine import CalamineWorkbook

from sqlassoc.cli import main
from tests.commands import cli
from tests.examples import with_outputs
from tests.generated import PAGES, ROOT, RUNNABLE, START, regenerated

pytestmark = pytest.mark.not_on_spark("the SQL of these pages")


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_examples(db, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("demo", db.url)
    rewritten = with_outputs(db, page.read_text())
    if db.engine == "duckdb":
        assert page.read_text() == rewritten, "run: python -m tests.generated"


def test_the_examples_on_online_retail(duck, shared, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "online_retail.csv.gz").symlink_to(shared / "data/online_retail.csv.gz")
    assert START.read_text() == with_outputs(duck, START.read_text(), on_retail=True)
    workbook = CalamineWorkbook.from_path(tmp_path / "shortlist.xlsx")
    assert workbook.get_sheet_by_index(0, load_merged_cells=False).height > 20


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_generated_tables_are_current(page):
    assert page.read_text() == regenerated(page), "run: python -m tests.generated"


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """The anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_resolve(page):
    def resolves(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))
    assert [link for link in links if not resolves(link)] == []


def test_the_readme_lists_each_page():
    listed = re.findall(r"^\|.*?\]\(docs/(\S+\.md)\)", prose(ROOT / "README.md"), re.MULTILINE)
    assert sorted(listed) == sorted(page.name for page in (ROOT / "docs").glob("*.md"))


@pytest.mark.parametrize("name", main.commands)
def test_each_command_has_help_and_docs(name):
    assert main.commands[name].help
    assert any(f"sqlassoc {name}" in page.read_text() for page in PAGES)


def test_the_page_on_engines_names_each_dialect_macro():
    source = "".join(path.read_text() for path in (ROOT / "sql").rglob("*.sql"))
    called = set(re.findall(r'dialect\("(\w+)"', source))
    assert len(called) > 50
    assert called <= set(re.findall(r"`(\w+)`", (ROOT / "docs/dialects.md").read_text()))
