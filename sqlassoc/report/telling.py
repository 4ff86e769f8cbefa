"""Puts what is `known` of a rule on the page into sentences."""

from sqlassoc.findings import words as findings
from sqlassoc.links.words import money
from sqlassoc.records import Row
from sqlassoc.report.reader import Reader
from sqlassoc.report.shown import ShownRule
from sqlassoc.report.words import amount, counted, listed, share

TAGS = {
    "Complement": "Surely bought together more often than baskets of the same sizes would give.",
    "Substitute": "Surely bought together less often than baskets of the same sizes would give.",
    "Basket size": "Turned down: the size of the baskets explains much of the link.",
    "Few customers": "Turned down: the link rests on a few customers.",
    "Weak": "The link may be chance, or too small to matter.",
    "Misleading": "A common item or a shorter rule gives about as much confidence.",
    "Beyond chance": "Each item on the left surely makes the right side likelier.",
    "Unproven": "The data does not show that each item on the left makes the right side likelier.",
}


def tag(rule: ShownRule) -> str:
    """The verdict in a word or two. A pair that was only counted has none."""
    link = rule.known.get("link")
    if link and link["verdict"] != "weak":
        return link["verdict"].capitalize()
    if rule.explanation.warning:
        return "Misleading"
    if link:
        return "Weak"
    return "" if not rule.measures else "Beyond chance" if rule.is_sound else "Unproven"


def verdict(rule: ShownRule) -> list[str]:
    told = rule.explanation
    sentences = [told.verdict] if told.verdict else []
    if not (told.verdict or told.warning) and (name := tag(rule)):
        sentences.append(f"{name}. {TAGS[name]}")
        if rule.is_sound:
            sentences.append(f"That test does not allow for the size of the {told.cases}.")
    if told.shorter and not told.is_padded:
        without = f"With only {listed(told.shorter.antecedent)}"
        sentences.append(f"{without}, the share is {share(told.shorter.confidence)}.")
    return sentences


def customers(rule: ShownRule) -> list[str]:
    row = rule.known.get("stored") or rule.known.get("link") or {}
    if not row.get("n_customers"):
        return []
    is_next = row.get("median_days") is not None
    who = findings.wait(row) if is_next else f"Bought by {counted(row['n_customers'], 'customer')}."
    cases = rule.explanation.cases
    return [f"{who} The keenest has {share(row['top_customer_share'])} of these {cases}."]


def spending(rule: ShownRule, column: str) -> list[str]:
    told, stored, sentences = rule.explanation, rule.known.get("stored", {}), []
    if "antecedent_value" in stored:
        left, right = (amount(stored[f"{side}_value"]) for side in ("antecedent", "consequent"))
        sentences.append(
            f"In these baskets, “{column}” adds up to {left} for {listed(told.antecedent)},"
            f" and {right} for {listed(told.consequent)}."
        )
    if excess := money(rule.known.get("link", {}), column):
        sentences.append(excess)
    return sentences


def difference(rule: ShownRule, reader: Reader) -> list[str]:
    if not (row := rule.known.get("difference")):
        return []
    by, rows = reader.run["options"]["by"], []
    totals = {total["segment"]: total for total in reader.segment_rows}
    for segment, f11, r1, c1, n in series(rule.known["segments"]) if row["differs"] else []:
        values = {name: totals[segment][f"by_{place}"] for place, name in enumerate(by, 1)}
        lift = f11 * n / (r1 * c1) if r1 * c1 else None
        rows.append(values | {"f11": f11, "f10": r1 - f11, "f01": c1 - f11, "n": n, "lift": lift})
    return [findings.difference(row["differs"], rows, by)]


def trend(rule: ShownRule, reader: Reader) -> list[str]:
    row = rule.known.get("trend")
    return [findings.trend(row, reader.run["options"]["period"])] if row else []


def series(row: Row) -> list[tuple[int, ...]]:
    """For each segment or period: its number, and its baskets with both sides, each, and in all."""
    lists = (row[name] for name in ("strata", "together", "lefts", "rights", "totals"))
    return list(zip(*lists, strict=True))
