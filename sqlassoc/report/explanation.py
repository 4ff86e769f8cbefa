"""One rule, beside what chance would give. The page and the terminal both show this."""

import html
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from sqlassoc.macros import common_macros
from sqlassoc.report import words
from sqlassoc.text import printable

Table = tuple[float, float, float, float]


class Shorter(NamedTuple):
    """The most confident rule with the same consequent and a part of the antecedent."""

    antecedent: list[str]
    confidence: float


@cache
def _bounds_of_misleading() -> tuple[float, float]:
    return common_macros().high_confidence(), common_macros().little_lift()


@dataclass(frozen=True, repr=False)
class Explanation:
    """`observed` and `expected` are the cells f11, f10, f01 and f00. The sides are labels."""

    antecedent: list[str]
    consequent: list[str]
    segment: str
    observed: Table
    lift: float | None
    phi: float | None
    cosine: float | None
    sql: str
    verdict: str = ""
    """For a rule of two items, the verdict on their link, with its reason."""
    findings: tuple[str, ...] = ()
    """What else the run knows of it: where and when it differs, or how soon it follows."""
    within: str = ""
    """For a next purchase, the window. The cells then count visits."""
    is_new_only: bool = False
    shorter: Shorter | None = None
    is_turned_down: bool = False
    """Whether basket size or a few customers explain the link."""

    @cached_property
    def expected(self) -> Table:
        f11, f10, f01, f00 = self.observed
        r1, r0, c1, c0 = f11 + f10, f01 + f00, f11 + f01, f10 + f00
        n = (r1 + r0) or 1
        return r1 * c1 / n, r1 * c0 / n, r0 * c1 / n, r0 * c0 / n

    @property
    def rule(self) -> str:
        return f"{', '.join(self.antecedent)} → {', '.join(self.consequent)}"

    @property
    def how_often(self) -> str:
        """Ends the sentence 'Baskets with … hold …'."""
        return (
            f"{words.how_often(self.lift or 0)} baskets {'there ' if self.segment else ''}overall"
        )

    @property
    def sentence(self) -> str:
        start = f"In {self.segment}, baskets" if self.segment else "Baskets"
        left, right = words.listed(self.antecedent), words.listed(self.consequent)
        if self.within:
            buy = f"buy {right} for the first time" if self.is_new_only else f"buy {right}"
            buy += " again" if set(self.consequent) <= set(self.antecedent) else ""
            often = f"{words.how_often(self.lift or 0)} after visits overall"
            return f"After a visit with {left}, customers {buy} within {self.within} {often}."
        if not any(self.observed[:2]):  # as an evaluation may find
            return f"{start} never hold {left}."
        if not self.lift:
            return f"{start} with {left} never hold {right}."
        return f"{start} with {left} hold {right} {self.how_often}."

    @property
    def shares(self) -> tuple[str, str]:
        """The consequent's share of the antecedent's baskets, and of all."""
        f11, f10, f01, _ = self.observed
        return (
            words.share(f11 / (f11 + f10 or 1)),
            words.share((f11 + f01) / (sum(self.observed) or 1)),
        )

    @property
    def evidence(self) -> str:
        f11, f10, *_ = self.observed
        confidence, usual = self.shares
        such = f"{f11:,} of {f11 + f10:,} such {self.cases}"
        return f"{such} ({confidence}), against {usual} of all{self._in_segment}."

    @property
    def _in_segment(self) -> str:
        return f" in {self.segment}" if self.segment else ""

    @property
    def confidence(self) -> float:
        return self.observed[0] / (sum(self.observed[:2]) or 1)

    @property
    def misleads(self) -> bool:
        """Its confidence is high only because its consequent is common."""
        high_confidence, little_lift = _bounds_of_misleading()
        return self.confidence >= high_confidence and (self.lift or 0) < little_lift

    @property
    def is_padded(self) -> bool:
        """A shorter rule is at least as confident."""
        return self.shorter is not None and self.shorter.confidence >= self.confidence > 0

    @property
    def warning(self) -> str:
        """Why the rule says less than it seems to, if it does."""
        (confidence, usual), right = self.shares, words.listed(self.consequent)
        hold = "are followed by" if self.within else "hold"
        start = f"{confidence} of {self.cases} with {words.listed(self.antecedent)} {hold} {right}"
        if self.misleads:
            do = "are" if self.within else "do"
            return f"{start}, but so {do} {usual} of all {self.cases}{self._in_segment}."
        if self.shorter and self.is_padded:
            shorter = f"{', '.join(self.shorter.antecedent)} → {', '.join(self.consequent)}"
            already = words.share(self.shorter.confidence)
            return f"{start}, but the shorter rule {shorter} already gives {already}."
        return ""

    @property
    def cases(self) -> str:
        """What the cells count."""
        return "visits" if self.within else "baskets"

    @property
    def reading(self) -> str:
        if self.is_turned_down:
            return "Lift, phi and IS allow for neither basket size nor repeat buyers, so they overstate this link."
        if self.is_padded and not self.misleads:
            return "Lift, phi and IS compare the rule with chance, so they miss that a shorter rule does as well."
        reading = words.reading_of_measures(self.lift, self.phi, self.cosine)
        return reading.replace("basket", "visit") if self.within else reading

    def __repr__(self) -> str:
        left, right = (printable(", ".join(side)) for side in (self.antecedent, self.consequent))
        cells = [f"{o:,} ({e:,.1f})" for o, e in zip(self.observed, self.expected, strict=True)]
        table = [
            [
                f"{self.cases.capitalize()} (expected by chance)",
                f"{'then' if self.within else 'with'} {right}",
                "without",
            ],
            [f"with {left}", *cells[:2]],
            ["without", *cells[2:]],
        ]
        a, b, c = (max(len(row[column]) for row in table) for column in range(3))
        measures = {"lift": self.lift, "phi": self.phi, "IS": self.cosine}
        parts = [
            [self.sentence, self.evidence],
            [*filter(None, [self.warning, self.verdict]), *self.findings],
            [f"{head:<{a}}   {present:>{b}}   {absent:>{c}}" for head, present, absent in table],
            self._mosaic(left, right),
            [
                "   ".join(
                    f"{k} {'n/a' if v is None else f'{v:.3f}'}" for k, v in measures.items()
                ),
                self.reading,
            ],
            self.sql.split("\n"),
        ]
        return "\n\n".join("\n".join(map(printable, lines)) for lines in parts if lines)

    def _mosaic(self, left: str, right: str) -> list[str]:
        cases = "visits that are followed by" if self.within else "baskets that hold"
        lines = [f"Share of the {cases} {right}"]
        for head, (present, absent) in {
            f"with {left}": self.observed[:2],
            "without": self.observed[2:],
        }.items():
            part = present / (present + absent or 1)
            lines.append(f"{'#' * round(40 * part):.<40} {words.share(part):>5} {head}")
        return lines

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>"
