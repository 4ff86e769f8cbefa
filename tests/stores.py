"""Random rows from three stores, random options for them, and the right answers by brute force."""

import itertools
import math
from collections import Counter
from fractions import Fraction

from tests import oracle

COLUMNS = "store text, basket integer, item text, amount integer, title text"


TREE = {"a": ("x", "top"), "b": ("x", "top"), "c": ("a", "top"), "d": (None, "other")}


SCORES = {
    "support": lambda f11, f10, f01, f00: f11 / (f11 + f10 + f01 + f00),
    "leverage": lambda f11, f10, f01, f00: (f11 * f00 - f10 * f01) / (f11 + f10 + f01 + f00) ** 2,
    "confidence": lambda f11, f10, f01, f00: f11 / (f11 + f10),
}


def random_rows(random):
    baskets = [
        (store, basket)
        for store in ("north", "south", None)
        for basket in oracle.random_baskets(random, "abcdef")
    ]
    baskets += [("north", item) for item in "abcdef"]
    return [
        (store, number, item, random.randint(1, 9), item and item.upper())
        for number, (store, basket) in enumerate(baskets)
        for item in basket or [None]
    ]


def load(db, rows, table="lines"):
    db.load(rows, COLUMNS, table)
    db.load([(item, *up) for item, up in TREE.items()], "item text, kind text, area text", "tree")


def line_of(item):
    """An item and its ancestors."""
    named = zip(["kind", "area"], TREE.get(item, ()), strict=False)
    return [item, *(f"{level}:{name}" for level, name in named if name)]


def baskets_by_segment(rows, options):
    """Each basket as its items' amounts, once the options have been applied."""
    by, excluded = options.get("by"), options.get("exclude", [])
    grouped, segments = {}, {}
    for store, number, item, amount, _ in rows:
        grouped.setdefault((store if by else "", store, number), []).append((item, amount))
    for (segment, *_), lines in grouped.items():
        if len({item for item, _ in lines} - {None}) <= options.get("max_basket_size", 99):
            basket = Counter()
            for item, amount in lines:
                if item and item not in excluded:
                    basket.update(
                        dict.fromkeys(line_of(item) if "hierarchy" in options else [item], amount)
                    )
            segments.setdefault(segment, []).append(
                {k: v for k, v in basket.items() if k not in excluded}
            )
    return segments


def expected_rules(baskets, options):
    threshold = max(
        options.get("min_count", 1),
        math.ceil(Fraction(str(options.get("min_support", 0))) * len(baskets)),
    )
    related = {
        frozenset(pair) for item in TREE for pair in itertools.combinations(line_of(item), 2)
    }
    counts = {
        items: count
        for items, count in oracle.itemsets(baskets, threshold, options.get("max_length")).items()
        if not related & set(map(frozenset, itertools.combinations(items, 2)))
    }
    tables = oracle.tables(
        counts,
        len(baskets),
        str(options.get("min_confidence", 0)),
        options.get("max_consequent", 1),
    )
    rules = [
        (rule, cells)
        for rule, cells in tables.items()
        if all(
            set(items) & set(options.get(side, items))
            for side, items in zip(["antecedent", "consequent"], rule, strict=True)
        )
    ]
    if "top_k" in options:
        rules.sort(
            key=lambda entry: (-SCORES[options["rank_by"]](*entry[1]), -entry[1][0], entry[0])
        )
    return dict(rules[: options.get("top_k")])


def random_options(random):
    choices = {
        "by": "store",
        "antecedent": random.sample("abc", 2),
        "consequent": random.sample("bcd", random.randint(1, 2)),
        "exclude": ["e"],
        "max_basket_size": random.randint(3, 5),
        "hierarchy": "tree",
        "label": "title",
        "value": "amount",
        "top_k": random.choice([1, 7, 40]),
        "min_confidence": 0.5,
        "max_length": 3,
        "max_consequent": None,
        "min_support": 0.15,
        "negative": True,
    }
    options = {name: value for name, value in choices.items() if random.random() < 0.4}
    if "top_k" in options:
        options["rank_by"] = random.choice(list(SCORES))
    if options.get("rank_by", "confidence") == "confidence":
        options["min_count"] = random.randint(1, 3)
    if "hierarchy" in options and "exclude" in options:
        options["exclude"] = ["e", "area:other"]
    return options


def keyed(db, view, by="store"):
    rows = db.dicts(f"select * from {view}")
    found = {
        (row.get(by, ""), tuple(row["antecedent"]), tuple(row["consequent"])): row for row in rows
    }
    assert len(found) == len(rows)
    return found


def cells_of(row):
    return row["f11"], row["f10"], row["f01"], row["f00"]


def spent(baskets, side, *rule):
    return sum(
        basket[item] for basket in baskets if set(sum(rule, ())) <= set(basket) for item in side
    )
