"""The words and shapes that programs and people put in files."""

import re

MISSING_MARKS = ["NULL", "null", "Null", "\\N", "NaN", "nan", "<NA>", "NaT", "#N/A", "N/A", "n/a"]
"""What databases, pandas and spreadsheets write for a missing value."""
MISSING_WORDS = ["NA", "None", "?"]
"""What R, Python and Weka write for one. Among words, these may be words too."""
MISSING = MISSING_MARKS + MISSING_WORDS

YES = ["true", "t", "yes", "y", "x"]
NO = ["false", "f", "no", "n"]

TOTAL = (
    r"(grand |sub-?)?totals?|sum|summe|gesamt(summe|ergebnis)?|ergebnis|totale|totaal|total général"
)

ID_NAME = re.compile(
    r"(t|row|.*[ _.-])?id|index|unnamed: 0|#|no\.?|nr\.?"
    r"|(trans(action)?|txn|basket|order|invoice|receipt|ticket|bill|cart|session|customer|user|member)"
    r"[ _.-]?(id|no\.?|nr\.?|num(ber)?|#)?",
    re.IGNORECASE,
)
ITEM_NAME = re.compile(
    r"(\w+[ _])?(item|product|article|artikel|produkt|good|tag|sku|description|stock)(s|\(s\))?"
    r"([ _]?(list|name|code|id|description|set|bought|purchased)s?)?",
    re.IGNORECASE,
)
LIST_LITERAL = re.compile(r"(frozenset\()?[\[{(].*[\]})]|set\(\)", re.DOTALL)
NUMBER = re.compile(r"[-+(]?[$€£¥]?\s?\d[\d.,\s']*([eE][-+]\d+)?[$€£¥%)]?")
POSITION = re.compile(r"column\d+", re.IGNORECASE)
"""Our name for a column that has none."""

_ZERO_OR_ONE = re.compile(r"[01](\.0*)?([eE]\+0+)?")


def is_truth(cell: str) -> bool:
    """Whether a cell could be one of a one-hot table that holds no counts."""
    return cell.lower() in [*YES, *NO, ""] or cell in MISSING or bool(_ZERO_OR_ONE.fullmatch(cell))


def numbered_series(names: list[str]) -> list[str]:
    """Give the names at the end of a header that count up, as Item1, Item2 or 0, 1, 2 do."""
    parts = [re.fullmatch(r"(\D*)(\d{1,5})", name) for name in names]
    series: list[re.Match[str]] = []
    for part in reversed(parts):
        follows = (
            part and series and (part[1], int(part[2]) + 1) == (series[0][1], int(series[0][2]))
        )
        if part and (follows or not series):
            series.insert(0, part)
        elif series:
            break
    return [part[0] for part in series] if len(series) > 1 and int(series[0][2]) <= 1 else []
