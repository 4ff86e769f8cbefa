"""What a command prints of a run."""

from sqlassoc.cli.findings import print_findings
from sqlassoc.cli.links import print_overview
from sqlassoc.cli.terminal import print_table, say
from sqlassoc.records import Row
from sqlassoc.run import Run

MEASURE_TITLES = {"lift": "lift", "phi": "phi", "cosine": "IS"}
RULES_SHOWN = 4
RULES_READ = 400  # most of the best rules are variations of a few


def print_summary(run: Run, is_stored: bool = True) -> None:
    say(repr(run))
    is_next = bool(run.options.get("within"))
    if run.kind == "rules" and not is_next:
        print_overview(run)
    print_findings(run)
    for measure, title in MEASURE_TITLES.items() if run.n_rules else ():
        say()
        columns = ["support_count", "confidence", *MEASURE_TITLES]
        rules = _without_repeats(run, run.best(measure, RULES_READ))
        print_table(
            [
                f"Best by {title}",
                "visits" if is_next else "baskets",
                "confidence",
                *MEASURE_TITLES.values(),
            ],
            ([_rule_text(run, rule), *map(rule.get, columns)] for rule in rules),
        )
    if run.kind == "crosstab":
        say()
        print_table(["statistic", "value"], run.rows("summary")[0].items())
    if is_stored and (run.n_rules or run.kind != "rules"):
        say("\nTry next:", style="bold")
        say(run.suggested_query())


def _without_repeats(run: Run, rules: list[Row]) -> list[Row]:
    """Skip a rule that has two items of an earlier one: it is that one mirrored or padded."""
    kept: list[tuple[Row, set[str]]] = []
    for rule in rules:
        items = {
            f"{_segment(run, rule)}{item!r}" for item in rule["antecedent"] + rule["consequent"]
        }
        if len(kept) < RULES_SHOWN and all(len(items & earlier) < 2 for _, earlier in kept):
            kept.append((rule, items))
    return [rule for rule, _ in kept]


def _rule_text(run: Run, rule: Row) -> str:
    ending = "_labels" if run.options.get("label") else ""
    sides = (rule[side + ending] for side in ("antecedent", "consequent"))
    return _segment(run, rule) + " → ".join(", ".join(map(str, side)) for side in sides)


def _segment(run: Run, rule: Row) -> str:
    return "".join(f"{rule[column]}: " for column in run.options["by"] or [])
