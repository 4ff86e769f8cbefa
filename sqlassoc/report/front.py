"""Chooses the lists that the page opens with, and says why each entry is on its list."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sqlassoc.findings.words import wait
from sqlassoc.links.words import brief_reason, money
from sqlassoc.report import holdout, telling
from sqlassoc.report.gathering import Gathered
from sqlassoc.report.shown import ShownRule, strongest_first, varied

MOST_IN_A_LIST = 20
MOST_FINDINGS = 5
TURNED_DOWN_FIRST = 3
"""How many turned-down pairs come before the misleading rules, so that the first screen has both."""


class Entry(NamedTuple):
    rule: ShownRule
    reason: str
    aside: str = ""


def lists(gathered: Gathered) -> dict[str, list[Entry]]:
    """Give the lists that this run can have, by name."""
    reader, options = gathered.reader, gathered.reader.run["options"]
    rules = strongest_first(reader.rules)
    sound, found = [rule for rule in rules if rule.is_sound], {}
    if options.get("within"):
        again = [rule for rule in sound if len(rule.items) < rule.length]
        other = [rule for rule in sound if len(rule.items) == rule.length]
        found["next"] = _entries(other, _next_purchase)
        found["again"] = _entries([rule for rule in again if rule.length == 2], _next_purchase)
    elif reader.findings.has("links"):
        for name in ("complement", "substitute"):
            found[name] = _entries(gathered.lists[name], lambda r: _link(r, options["value"]))
    else:
        found["strongest"] = _entries(sound, lambda rule: Entry(rule, _shares(rule)))
    turned_down = _entries(gathered.lists["turned down"], lambda rule: _link(rule, None))
    misleading = turned_down[:TURNED_DOWN_FIRST] + _misleading(rules)
    found["misleading"] = (misleading + turned_down[TURNED_DOWN_FIRST:])[:MOST_IN_A_LIST]
    return found | _findings(gathered)


def _entries(
    rules: Iterable[ShownRule], tell: Callable[[ShownRule], Entry], most: int = MOST_IN_A_LIST
) -> list[Entry]:
    return [tell(rule) for rule in varied(list(rules), most)]


def _shares(rule: ShownRule) -> str:
    told = rule.explanation
    (confidence, usual), there = told.shares, " there" if told.segment else ""
    second = "are followed by the second" if told.within else "hold the second"
    return f"{confidence} of {told.cases} with the first {second}, against {usual} of all{there}."


def _next_purchase(rule: ShownRule) -> Entry:
    return Entry(rule, wait(rule.known["stored"]), rule.explanation.evidence)


def _link(rule: ShownRule, value: str | None) -> Entry:
    link = rule.known["link"]
    aside = [_shares(rule) if link["verdict"] == "complement" else "", value and money(link, value)]
    return Entry(rule, brief_reason(link), " ".join(filter(None, aside)))


def _misleading(rules: list[ShownRule]) -> list[Entry]:
    """Those with a common consequent, and then the strongest that a shorter rule explains."""
    common = sorted(
        (rule for rule in rules if rule.explanation.misleads),
        key=lambda rule: (rule.length, rule.explanation.phi or 0),
    )
    padded = [r for r in rules if r.explanation.is_padded and not r.explanation.misleads]
    chosen = varied(common, 2) + varied(sorted(padded, key=lambda rule: rule.length), 2)
    return [Entry(rule, rule.explanation.warning) for rule in chosen]


def _findings(gathered: Gathered) -> dict[str, list[Entry]]:
    reader, rules = gathered.reader, strongest_first(gathered.rules.values())

    def surest(name: str, is_found: Callable[[ShownRule], bool]) -> list[ShownRule]:
        pairs = [r for r in rules if r.length == 2 and name in r.known and is_found(r)]
        return sorted(pairs, key=lambda rule: rule.known[name]["p_equal"])

    differing = surest("difference", lambda rule: rule.known["difference"]["differs"])
    changing = surest("trend", lambda rule: rule.known["trend"]["trend"] != "steady")
    failed = sorted(
        (
            r
            for r in rules
            if "later" in r.known and holdout.outcome(r.known["later"]) in holdout.FAILURES
        ),
        key=lambda rule: -(rule.known["later"]["phi_before"] or 0),
    )
    name = gathered.holdout.run["record"]["name"] if gathered.holdout else ""
    tellers: dict[str, tuple[list[ShownRule], Callable[[ShownRule], Entry]]] = {
        "differing": (differing, lambda r: Entry(r, telling.difference(r, reader)[0])),
        "changing": (changing, lambda r: Entry(r, telling.trend(r, reader)[0])),
        "failed": (failed, lambda r: Entry(r, holdout.sentences(r.known["later"], name)[0])),
    }
    return {key: _entries(found, tell, MOST_FINDINGS) for key, (found, tell) in tellers.items()}
