"""Finds the columns that `where` reads, and what it takes each of them for."""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from sqlassoc.errors import OptionError

if TYPE_CHECKING:
    from sqlglot import exp

_ISO_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?([ T].*)?")
_CLOCK = re.compile(r"\d\d?:\d\d(:[\d.]+)?")
_DATE_FUNCTION = re.compile(
    r"(current_?|local|make_)(date|timestamp)\w*|now|today|age|interval|extract|epoch\w*|last_?day"
    r"|(iso)?(year|quarter|month|week|day|hour|minute|second)(_?of_?\w+|name|day|week)?"
    r"|(date|timestamp)_?(trunc|part|diff|add|sub|from_parts)|time_to_(str|unix)|to_char"
)
_NUMBER_FUNCTION = re.compile(
    r"abs|round|floor|ceil|sign|sqrt|ln|log|exp|pow|mul|div|int_div|mod|neg"
)
_TEXT_FUNCTION = re.compile(
    r"i?like|similar_to|glob|regexp\w*|(starts|ends)_?with|prefix|suffix|contains|left|right|substring"
    r"|lower|upper|trim|length|replace|split\w*|concat\w*|d_?pipe|pad|str_\w+|try_strptime|md5"
)


class Use(Enum):
    TEXT = auto()
    NUMBER = auto()
    DATE = auto()
    CLOCK = auto()
    TRUTH = auto()
    PRESENCE = auto()
    """Only whether a cell is missing."""
    ORDER = auto()
    """Which of two values is the greater. The values show what they are."""
    UNKNOWN = auto()


class Mention(NamedTuple):
    """One place at which the condition names a column."""

    name: str
    use: Use
    start: int
    stop: int
    texts: tuple[str, ...]
    """The quoted values that it is compared with."""


class Condition:
    def __init__(self, sql: str | None, engine: str) -> None:
        self.sql = sql
        self.mentions: list[Mention] = []
        self.names: list[str] = []
        """Also those in a subquery, which may be another table's."""
        if sql:
            self._parse(sql, engine)

    def _parse(self, sql: str, engine: str) -> None:
        import sqlglot  # takes 0.1 s, which a run without `where` is spared
        from sqlglot import exp

        try:
            tree = sqlglot.parse_one(sql, dialect=engine)
        except sqlglot.errors.SqlglotError as error:
            details = getattr(error, "errors", None)
            near = f" near {details[0]['highlight']!r}" if details else ""
            raise OptionError(f"where is not a SQL condition{near}: {sql}") from None
        for column in tree.find_all(exp.Column):
            first = column.parts[0]  # of a.b, the column a holds the field b
            self.names.append(first.name)
            if "start" in first.meta and not column.find_ancestor(exp.Select):
                use, texts = _use_of(column)
                span = first.meta["start"], first.meta["end"] + 1
                self.mentions.append(Mention(first.name, use, *span, tuple(texts)))

    def with_columns(self, columns: Mapping[Mention, str]) -> str | None:
        """Give the condition with other SQL in the place of some mentions."""
        sql = self.sql
        for mention in sorted(columns, key=lambda mention: -mention.start):
            assert sql
            sql = sql[: mention.start] + columns[mention] + sql[mention.stop :]
        return sql


def _use_of(node: exp.Expr) -> tuple[Use, list[str]]:
    """Tell from what surrounds a value what it is taken for."""
    from sqlglot import exp

    parent = node.parent
    if parent is None or isinstance(parent, exp.Connector | exp.Not):
        return Use.TRUTH, []
    if isinstance(parent, exp.Paren):
        return _use_of(parent)
    if isinstance(parent, exp.Is) and isinstance(parent.expression, exp.Null):
        return Use.PRESENCE, []
    if isinstance(parent, exp.Cast):
        # try_cast is the user's own way with cells that do not fit.
        return Use.TEXT if isinstance(parent, exp.TryCast) else _use_of_type(parent.to), []
    if use := _use_of_function(parent):
        return use, []

    others = [other for other in _operands(parent) if other is not node]
    texts = [other.name for other in others if other.is_string]
    uses = set(map(_use_of_value, others)) - {Use.UNKNOWN}
    if isinstance(parent, exp.Add | exp.Sub | exp.Coalesce | exp.Nullif | exp.Greatest | exp.Least):
        outer = _use_of(parent)[0]
        is_sum = isinstance(parent, exp.Add | exp.Sub)
        if (
            is_sum and Use.DATE not in uses
        ):  # a date plus 1 is a date, and two dates differ by a number
            return (outer if outer is Use.DATE else Use.ORDER), []
        return (uses.pop() if len(uses) == 1 else outer), []
    if isinstance(parent, exp.GT | exp.GTE | exp.LT | exp.LTE | exp.Between):
        # As text, '9' would come after '10'.
        has_digits = any(text[:1].isdigit() or text[-1:].isdigit() for text in texts)
        if not uses or (Use.TEXT in uses and has_digits):
            return Use.ORDER, texts
    if isinstance(parent, exp.Predicate) and uses:
        return (uses.pop() if len(uses) == 1 else Use.TEXT), texts
    return Use.UNKNOWN, texts


def _operands(node: exp.Expr) -> Iterator[exp.Expr]:
    return (operand.unnest() for operand in node.iter_expressions())


def _use_of_value(node: exp.Expr) -> Use:
    """Tell what something that is compared with a value must be."""
    from sqlglot import exp

    if node.is_string:
        if _ISO_DATE.fullmatch(node.name):
            return Use.DATE
        return Use.CLOCK if _CLOCK.fullmatch(node.name) else Use.TEXT
    if node.is_number:
        return Use.NUMBER
    if isinstance(node, exp.Boolean):
        return Use.TRUTH
    if isinstance(node, exp.Cast):
        return _use_of_type(node.to)
    if isinstance(node, exp.Interval | exp.CurrentDate | exp.CurrentTimestamp):
        return Use.DATE
    if isinstance(node, exp.Add | exp.Sub) and Use.DATE in map(_use_of_value, _operands(node)):
        return Use.DATE
    return Use.UNKNOWN


def _use_of_type(kind: exp.DataType) -> Use:
    from sqlglot import exp

    if kind.is_type("time"):
        return Use.CLOCK
    if kind.is_type("boolean"):
        return Use.TRUTH
    if kind.is_type(*exp.DataType.TEMPORAL_TYPES):
        return Use.DATE
    return Use.NUMBER if kind.is_type(*exp.DataType.NUMERIC_TYPES) else Use.TEXT


def _use_of_function(node: exp.Expr) -> Use | None:
    from sqlglot import exp

    if isinstance(node, exp.Anonymous):
        name = node.name.lower()
    else:
        name = (node.sql_name() if isinstance(node, exp.Func) else node.key).lower()
    if _DATE_FUNCTION.fullmatch(name):
        # An hour may be that of a date or of a time of day.
        return Use.ORDER if re.search("hour|minute|second", node.sql().lower()) else Use.DATE
    if _NUMBER_FUNCTION.fullmatch(name):
        return Use.NUMBER
    return Use.TEXT if _TEXT_FUNCTION.fullmatch(name) else None
