"""Mines six baskets, and gives each table on the way for docs/contributing.md."""

import logging

import duckdb

import sqlassoc

BASKETS = ["bread milk tea"] * 2 + ["bread milk", "bread tea", "bread jam", "milk"]
# Each step, the columns to show, and what to say of it.
STEPS = {
    "code items": ("code, item", "The commonest item comes first."),
    "code baskets": (
        "prefix, list, size, weight",
        "These are the first lists. Jam is in only one basket, so it is left out, and counts only "
        "towards that basket's size. Equal baskets are merged.",
    ),
    "count level 1": ("*", "An item's id is its code."),
    "count level 2": (
        "*",
        "Each pair of codes in a list adds the list's weight to that pair. Tea with milk has "
        "tea's id, 2, as its parent, and milk's code, 1.",
    ),
    "project level 2": (
        "prefix, list, weight",
        "A list for the prefix tea holds the commoner items that are frequent with tea. Only "
        "lists of two codes or more can make a pair, so only one is left.",
    ),
    "count level 3": (
        "*",
        "The pair (1, 0) under the prefix 2 is tea, milk and bread. Its parent is tea with milk. "
        "One itemset is too few for a longer one, so the search ends.",
    ),
    "label level 3": (
        "id, items, codes, head",
        "Each itemset gets its items back, and a key. Here the key is `head`, with a bit for each "
        "code. Clearing one bit gives the key of a subset, and so a rule: that subset implies the "
        "item that was dropped.",
    ),
}
STORED = {
    "assoc_itemset_data": ("id, items, support_count, n", "These are the itemsets of all levels."),
    "assoc_rule_data": ("*", "A rule is stored as ids and a count."),
}


def tables():
    """Yield (title, remark, header, rows)."""
    connection, made = duckdb.connect(config={"threads": 1}), {}
    connection.execute(
        "create table lines as select n as basket, unnest(string_split(items, ' ')) as item"
        " from unnest(?) with ordinality as baskets (items, n)",
        [BASKETS],
    )

    def read(table, columns):
        cursor = connection.execute(f"select {columns} from {table} order by all")
        return [column[0] for column in cursor.description], cursor.fetchall()

    def keep(record):
        step, _, statement = record.args
        if step in STEPS:
            made[step] = read(statement.split()[3], STEPS[step][0])

    log = logging.getLogger("sqlassoc.sql")
    log.setLevel(logging.DEBUG)
    log.addFilter(keep)
    try:
        sqlassoc.mine(connection, "lines", basket="basket", item="item", min_count=2)
    finally:
        log.removeFilter(keep)
        log.setLevel(logging.NOTSET)
    for step, (_, remark) in STEPS.items():
        yield step, remark, *made[step]
    for table, (columns, remark) in STORED.items():
        yield f"store {table}", remark, *read(table, columns)
