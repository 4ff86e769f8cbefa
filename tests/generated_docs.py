"""Writes the tables of the docs that come from declarations in `sql/`."""

import re
from pathlib import Path

from sqlassoc.macros import common_macros

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def options(declarations="options"):
    def default(option):
        is_required = option["default"] is None and not option.get("optional")
        return "required" if is_required else f"`{option['default']!r}`"

    declared = common_macros().entries(declarations)
    return table(
        ["Option", "Default", "Meaning"],
        [[f"`{o['name']}`", default(o), o["help"]] for o in declared],
    )


def file_options():
    return options("file_options")


def crosstab_options():
    return options("crosstab_options")


def evaluation_options():
    return options("stored_evaluation_options")


def recommendation_options():
    return options("stored_recommendation_options")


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
    return table(header, map(row, common_macros().entries("described_measures")))


def properties():
    declared = common_macros().entries("properties")
    return table(["Property", "Meaning"], [[f"`{p['name']}`", p["help"]] for p in declared])


def regenerated(page):
    return re.sub(
        r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)",
        lambda match: match[1] + globals()[match[2]]() + match[3],
        page.read_text(),
        flags=re.DOTALL,
    )


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(regenerated(page))
