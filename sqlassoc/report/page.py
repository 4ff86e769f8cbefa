"""Writes the report: page.html with its style, script, charts and data inside it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2
import vl_convert

from sqlassoc.errors import OptionError
from sqlassoc.files.output import check_folder, check_replaceable, replacing
from sqlassoc.macros import common_macros
from sqlassoc.report import charts, words
from sqlassoc.report.chart_rows import json_number, point, tiles
from sqlassoc.report.reader import Reader, ShownRule, strongest_first, varied

if TYPE_CHECKING:
    from sqlassoc.run import Run

BYTES_FOR_RULES = 7_000_000  # with the chart library and the sections, under 10 MB


def write_page(run: "Run", path: Path) -> None:
    # A slip of the hand must not replace the database.
    if path.suffix.lower() not in (".html", ".htm"):
        raise OptionError(f"output must end in .html, not {path.name!r}.")
    check_folder(path)
    with run._connect() as session:
        check_replaceable(session, run, path)
    with run._reading() as reader:
        contents = _contents(reader)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    environment.filters.update(
        listed=words.listed, amount=words.amount, share=words.share, number="{:,}".format
    )
    page = environment.get_template("page.html").render(
        contents, library=vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;")
    )
    with replacing(path) as written:
        written.write_text(page, encoding="utf-8")


def _contents(reader: Reader) -> dict[str, Any]:
    run = reader.run
    rules = strongest_first(_within_budget(reader.rules))
    places = {id(rule): place for place, rule in enumerate(rules)}
    shortest_first = sorted(rules, key=lambda r: (len(r.row["antecedent"]), r.measures["phi"] or 0))
    misleading = varied([rule for rule in shortest_first if rule.row["misleads"]], 4)
    padded = sorted(
        (rule for rule in rules if rule.is_padded),
        key=lambda rule: (len(rule.row["antecedent"]), rule.measures["improvement"]),
    )
    holdout, held_out = reader.holdout()
    data = {
        "pairs": {number: reader.heatmap(number) for number in reader.segments},
        "density": reader.density() if len(rules) < run["record"]["n_rules"] else [],
        "segments": reader.across_segments(),
        "holdout": held_out,
        "agreement": reader.agreement(),
    }
    kinds = [kind for kind in charts.KINDS if data.get(kind, True)]
    measures = list(rules[0].measures) if rules else []
    return {
        "options": run["options"],
        "segment_rows": reader.segment_rows,
        "scope": reader.scope,
        "has_longer_rules": any(cell["length"] > reader.scope.length for cell in reader.survey),
        "high_confidence": common_macros().high_confidence(),
        "record": run["record"],
        "notes": json.loads(run["record"]["notes"]),
        "segments": reader.segments,
        "rules": rules,
        "place_of": lambda rule: places[id(rule)],
        "strongest": varied([rule for rule in rules if rule.is_sound], 8),
        "misleading": misleading,
        "padded": varied(padded, max(3 - len(misleading), 0)),
        "substitutes": [pair.explanation for pair in varied(reader.substitutes(), 5)],
        "holdout": holdout,
        "measures": measures,
        "data": data
        | {
            "rules": [_as_json(rule) for rule in rules],
            "measures": measures,
            "lower_is_stronger": [
                m["name"] for m in common_macros().measures() if "lower_is_stronger" in m
            ],
            "segment_names": reader.segments,
            "charts": {kind: charts.draw(kind, "container", data).to_dict() for kind in kinds},
        },
    }


def _within_budget(rules: list[ShownRule]) -> Iterator[ShownRule]:
    size = 0
    for rule in rules:
        text = json.dumps(_as_json(rule), separators=(",", ":"))
        size += len(text) + 5 * sum(map(text.count, "<>&'"))  # as the page escapes them
        if size > BYTES_FOR_RULES:
            return
        yield rule


def _as_json(rule: ShownRule) -> dict[str, Any]:
    told = rule.explanation
    return {
        "point": point(rule),
        "tiles": tiles(told),
        "segment": rule.row["segment"],
        "sound": rule.is_sound,
        "observed": told.observed,
        "expected": [round(count, 1) for count in told.expected],
        "texts": [told.sentence, told.evidence, told.reading, told.sql],
        "values": [json_number(value) for value in rule.measures.values()],
    }
