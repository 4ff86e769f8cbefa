"""The keyword options, for editors and mypy. Written from `sql/options/` by `tests.generated`."""

from collections.abc import Mapping, Sequence
from typing import Literal, Required, TypedDict


class FileOptions(TypedDict, total=False):
    encoding: str | None
    delimiter: str | None
    header: int | None
    decimal: Literal[".", ","] | None
    date_format: str | None
    merge_spellings: bool | None


class MiningOptions(FileOptions, total=False):
    basket: str | Sequence[str] | None
    item: str | Sequence[str] | None
    layout: Literal["long", "list", "wide", "onehot", "categorical"]
    separator: str | None
    bins: int | Mapping[str, int | Sequence[float]] | None
    where: str | None
    name: str
    schema: str | None
    min_support: float | None
    min_count: int | None
    min_confidence: float
    max_length: int | None
    max_consequent: int | None
    antecedent: object
    consequent: object
    target: str | None
    exclude: object
    top_k: int | None
    rank_by: str
    max_basket_size: int | None
    by: str | Sequence[str] | None
    time: str | None
    period: Literal["day", "week", "month", "quarter", "year"]
    label: str | None
    value: str | None
    customer: str | None
    min_customers: int | None
    category: str | None
    hierarchy: str | None
    negative: bool
    measures: Mapping[str, str] | None
    max_itemsets: int
    max_rules: int
    max_pairs: int | None
    max_matches: int | None
    memory_limit: str | None
    threads: int | None


class SequenceOptions(FileOptions, total=False):
    customer: Required[str]
    time: Required[str]
    item: Required[str]
    within: str
    new_only: bool
    where: str | None
    name: str
    schema: str | None
    min_support: float | None
    min_count: int | None
    min_confidence: float
    max_length: int | None
    antecedent: object
    consequent: object
    exclude: object
    max_basket_size: int | None
    label: str | None
    min_customers: int | None
    max_itemsets: int
    max_rules: int
    max_pairs: int | None
    max_matches: int | None
    memory_limit: str | None
    threads: int | None


class CrosstabOptions(FileOptions, total=False):
    row: Required[str]
    column: Required[str]
    ordinal: bool
    where: str | None
    name: str
    schema: str | None


class EvaluationOptions(FileOptions, total=False):
    into: Required[str]
    schema: str | None
    basket: str | Sequence[str] | None
    layout: Literal["long", "list", "wide", "onehot", "categorical"] | None
    item: str | Sequence[str] | None
    where: str | None
    max_matches: int | None
    value: str | None
    customer: str | None
    by: str | Sequence[str] | None
    by_basket_size: bool


class RecommendationOptions(FileOptions, total=False):
    into: Required[str]
    schema: str | None
    basket: str | Sequence[str] | None
    layout: Literal["long", "list", "wide", "onehot", "categorical"] | None
    item: str | Sequence[str] | None
    where: str | None
    max_matches: int | None
    k: int
    rank_by: str


class HitRateOptions(FileOptions, total=False):
    schema: str | None
    basket: str | Sequence[str] | None
    layout: Literal["long", "list", "wide", "onehot", "categorical"] | None
    item: str | Sequence[str] | None
    where: str | None
    max_matches: int | None
    k: int
    rank_by: str


class OneQueryOptions(TypedDict, total=False):
    basket: str | Sequence[str] | None
    item: str | Sequence[str] | None
    layout: Literal["long", "list", "wide", "onehot", "categorical"]
    separator: str | None
    where: str | None
    min_support: float | None
    min_count: int | None
    min_confidence: float
    max_consequent: int | None
    antecedent: object
    consequent: object
    exclude: object
    max_basket_size: int | None
    by: str | Sequence[str] | None
    label: str | None
    max_length: int
    max_itemsets: int
    max_pairs: int


class SelectionOptions(FileOptions, total=False):
    customer: str | None
    basket: str | Sequence[str] | None
    layout: Literal["long", "list", "wide", "onehot", "categorical"] | None
    item: str | Sequence[str] | None
    where: str | None
