"""Writes the report: web/page.html with its style, script, charts and data inside it."""

import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

import jinja2
import vl_convert

from sqlassoc.errors import OptionError
from sqlassoc.files.output import check_folder, check_replaceable, replacing
from sqlassoc.report import charts, front, holdout, telling, words
from sqlassoc.report.gathering import Gathered
from sqlassoc.report.packing import Packer, code
from sqlassoc.report.reader import Reader
from sqlassoc.report.shown import ShownRule

if TYPE_CHECKING:
    from sqlassoc.run import Run

WEB = Path(__file__).parent / "web"
# One module, in which a file may use those before it.
SCRIPTS = ("data", "address", "selecting", "table", "download", "product", "charts", "rule", "main")


def write_page(run: Run, path: Path) -> None:
    # A slip of the hand must not replace the database.
    if path.suffix.lower() not in (".html", ".htm"):
        raise OptionError(f"output must end in .html, not {path.name!r}.")
    check_folder(path)
    with run._connect() as session:
        check_replaceable(session, run, path)
    with run._reading() as reader:
        contents = _contents(reader)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(WEB),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters.update(
        listed=words.listed,
        amount=words.amount,
        counted=words.counted,
        number="{:,}".format,
        address=_address,
        failure=_failure,
    )
    page = environment.get_template("page.html").render(
        contents,
        script="\n".join((WEB / f"{name}.js").read_text(encoding="utf-8") for name in SCRIPTS),
        library=_chart_library(),
    )
    with replacing(path) as written:
        written.write_text(page, encoding="utf-8")


@cache
def _chart_library() -> str:
    return vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;")


def _contents(reader: Reader) -> dict[str, Any]:
    run, gathered = reader.run, Gathered(reader)
    lists, packer = front.lists(gathered), Packer(gathered)
    sections = {
        "holdout": gathered.holdout.strongest() if gathered.holdout else [],
        "agreement": reader.agreement(),
    }
    kinds = ["scatter", "network", "heatmap", "mosaic", *filter(sections.get, sections)]
    data = sections | {
        "name": run["record"]["name"],
        "is_next": bool(run["options"].get("within")),
        "has_links": reader.findings.has("links"),
        "has_threshold": "based_on" not in run["options"],
        "segments": [
            {"number": row["segment"], "name": reader.segment_name(row)}
            | {"n": row["n"], "min_count": row["min_count"]}
            for row in reader.segment_rows
        ],
        "periods": gathered.periods,
        "pairs": gathered.heatmaps,
        "density": reader.density() if len(reader.rules) < run["record"]["n_rules"] else [],
        "tags": telling.TAGS,
        "charts": {kind: charts.draw(kind, "container", sections).to_dict() for kind in kinds},
    }
    pinned = [entry.rule for entries in lists.values() for entry in entries]
    pinned += [rule for rules in gathered.across for rule in rules]
    return {
        "options": run["options"],
        "record": run["record"],
        "notes": json.loads(run["record"]["notes"]),
        "reader": reader,
        "gathered": gathered,
        "has_longer_rules": any(cell["length"] > reader.scope.length for cell in reader.survey),
        "lists": lists,
        "columns": packer.columns,
        "data": data,
        "packed": packer.pack(pinned, data),
    }


def _address(rule: ShownRule) -> str:
    """As web/address.js writes it."""
    parts = [("if", code(item)) for item in rule.row["antecedent"]]
    parts += [("then", code(item)) for item in rule.row["consequent"]]
    segment = rule.explanation.segment
    return "#" + urlencode(parts + ([("in", segment)] if segment else []))


def _failure(rule: ShownRule) -> str:
    outcome = holdout.outcome(rule.known["later"]) if "later" in rule.known else ""
    return outcome if outcome in holdout.FAILURES else ""
