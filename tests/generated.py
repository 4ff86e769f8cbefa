"""Writes what comes from the declarations in `sql/`: the docs' tables, and Python's option types.

It also writes the output of the docs' examples. `python -m tests.generated links` takes only that page.
"""

import os
import re
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from sqlassoc.cli.flags import KINDS
from sqlassoc.macros import common_macros
from sqlassoc.options import declared_options
from tests.commands import cli
from tests.databases import DuckDB
from tests.examples import with_outputs
from tests.worked_example import tables as example_tables

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
START = ROOT / "docs/start.md"
RUNNABLE = [
    page
    for page in PAGES
    if page.stem not in ("speed", "contributing", "dbt", "production", "spark", "dialects")
]
OPTION_TYPES = ROOT / "sqlassoc/option_types.py"

CLASSES = {
    "FileOptions": "file_options",
    "MiningOptions": "mining_options",
    "SequenceOptions": "sequence_options",
    "CrosstabOptions": "crosstab_options",
    "EvaluationOptions": "stored_evaluation_options",
    "RecommendationOptions": "stored_recommendation_options",
    "HitRateOptions": "hit_rate_options",
    "OneQueryOptions": "one_query_options",
    "SelectionOptions": "selection_source_options",
}
TYPES_HEAD = '''"""The keyword options, for editors and mypy. Written from `sql/options/` by `tests.generated`."""

from collections.abc import Mapping, Sequence
from typing import Literal, Required, TypedDict
'''


def option_types():
    def annotation(option):
        choices = ", ".join(f'"{choice}"' for choice in option.get("choices", []))
        given = f"Literal[{choices}]" if choices else KINDS[option["kind"]].annotation
        if option.get("optional"):
            return given if given == "object" else f"{given} | None"
        return f"Required[{given}]" if option["default"] is None else given

    def typed_dict(name, declarations):
        base = "TypedDict" if name in ("FileOptions", "OneQueryOptions") else "FileOptions"
        declared = declared_options(declarations, takes_files=False)
        fields = "".join(f"    {o['name']}: {annotation(o)}\n" for o in declared)
        return f"\n\nclass {name}({base}, total=False):\n{fields}"

    return TYPES_HEAD + "".join(typed_dict(*entry) for entry in CLASSES.items())


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def options(declarations):
    def default(option):
        is_required = option["default"] is None and not option.get("optional")
        return "required" if is_required else f"`{option['default']!r}`"

    # An option that a call shares with `mine` is described once, on the page of `mine`.
    declared = declared_options(declarations, takes_files=False)
    of_mine = [] if declarations == "mining_options" else common_macros().mining_options()
    own = [[f"`{o['name']}`", default(o), o["help"]] for o in declared if o not in of_mine]
    shared = ", ".join(f"`{o['name']}`" for o in declared if o in of_mine)
    also = f"\nIt also takes, [as `mine` does](mining.md#options): {shared}.\n" if shared else ""
    return table(["Option", "Default", "Meaning"], own) + also


def measures():
    def row(m):
        direction = ", lower is stronger" if m["lower_is_stronger"] else ""
        notes = [
            m["range"] + direction,
            m["at_independence"],
            m["aliases"] or "",
            m["citation"] or "",
        ]
        return [f"`{m['name']}`", f"`{m['formula']}`", *notes]

    header = ["Measure", "Formula", "Range", "At independence", "Aliases", "Source"]
    return table(header, map(row, common_macros().described_measures()))


def properties():
    declared = common_macros().properties()
    return table(["Property", "Meaning"], [[f"`{p['name']}`", p["help"]] for p in declared])


def worked_example():
    sections = (
        f"**{title}.** {remark}\n\n{table(header, rows)}"
        for title, remark, header, rows in example_tables()
    )
    return "\n".join(sections)


def section(name):
    """Any other name is that of a macro which declares options."""
    own = {"measures": measures, "properties": properties, "worked_example": worked_example}
    return own[name]() if name in own else options(name)


def regenerated(page):
    return re.sub(
        r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)",
        lambda match: match[1] + section(match[2]) + match[3],
        page.read_text(),
        flags=re.DOTALL,
    )


def write_outputs(page, on_retail=False):
    """Run a page's examples on a new demo shop, or those of its examples that need Online Retail."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        db = DuckDB(f"{folder}/shop.duckdb")
        if on_retail:
            data = Path(os.environ["SQLASSOC_SHARED"], "data/online_retail.csv.gz")
            Path(data.name).symlink_to(data)
        else:
            cli("demo", db.url)
        page.write_text(with_outputs(db, page.read_text(), on_retail))


if __name__ == "__main__":
    wanted = [page for page in PAGES if page.stem in sys.argv[1:]] or PAGES
    for page in wanted:
        page.write_text(regenerated(page))
        if page in RUNNABLE and "<!-- output" in page.read_text():
            write_outputs(page)
        if page == START and "SQLASSOC_SHARED" in os.environ:
            write_outputs(page, on_retail=True)
    OPTION_TYPES.write_text(option_types())
