"""Generated shops, and the right links for any baskets, by NumPy."""

import math
from collections import Counter
from datetime import date, timedelta
from itertools import combinations

import numpy as np

FUEL = 0


def shop(seed, n_planted=0, n_items=120, n_customers=400, n_baskets=9000):
    """Gives rows of (basket, item, customer), and the planted complements and substitutes.

    Trips differ widely in size, each customer has favourites, and fuel is mostly bought alone.
    """
    random = np.random.default_rng(seed)
    popularity = 1 / (np.arange(n_items) + 12)
    popularity[FUEL] /= 20
    favourites = [random.choice(range(1, n_items), 4, replace=False) for _ in range(n_customers)]
    visits = random.lognormal(0, 0.7, n_customers)
    planted = random.permutation(range(1, 4 * n_planted + 1)).reshape(-1, 2).tolist()
    complements, substitutes = planted[:n_planted], planted[n_planted:]

    rows = []
    for basket, customer in enumerate(
        random.choice(n_customers, n_baskets, p=visits / visits.sum())
    ):
        weights = popularity.copy()
        weights[favourites[customer]] *= 6
        size = min(math.ceil(random.lognormal(1.6, 0.9)), n_items // 2)
        items = set(random.choice(n_items, size, replace=False, p=weights / weights.sum()).tolist())
        for a, b in complements:
            items |= {b} if a in items and random.random() < 0.7 else set()
        for a, b in substitutes:
            items -= {b} if a in items and random.random() < 0.95 else set()
        items = {FUEL} if random.random() < 0.15 else items
        rows += [(basket, item, int(customer)) for item in items]
    return rows, *({tuple(sorted(pair)) for pair in pairs} for pairs in (complements, substitutes))


def expected_counts(baskets, frequent, categories=()):
    """The expected count of each two frequent items. Categories do not add to a basket's size."""
    frequent = sorted(frequent)
    holds = np.array([[item in basket for item in frequent] for basket in baskets], dtype=float)
    is_item = np.array([item not in categories for item in frequent])
    sizes = np.array([len(set(basket) - set(categories)) for basket in baskets])
    bands = np.where(sizes > 16, 16 + np.ceil(4 * np.log2(np.maximum(sizes, 1) / 16)), sizes)
    expected = np.zeros((len(frequent), len(frequent)))
    for band in set(bands[sizes > 1]):
        p = holds[bands == band].mean(axis=0)
        d = max(sizes[bands == band].mean() - (p[is_item] ** 2).sum(), 1)
        expected += (bands == band).sum() * np.outer(p, p) * (1 - np.outer(1 - p, 1 - p) / d)
    if len(set(sizes)) == 1:
        expected = np.outer(holds.sum(axis=0), holds.sum(axis=0)) / len(baskets)
    places = combinations(range(len(frequent)), 2)
    return {(frequent[a], frequent[b]): expected[a, b] for a, b in places}


def buyers(baskets, customers, items):
    """(n_customers, top_customer_share, repeats) of an itemset. None is a customer of its own."""
    counts = Counter(
        (customer,) if customer is not None else number
        for number, (basket, customer) in enumerate(zip(baskets, customers, strict=True))
        if set(items) <= set(basket)
    ).values()
    if not counts:
        return 0, None, 1
    return len(counts), max(counts) / sum(counts), sum(n * n for n in counts) / sum(counts)


CHANGING_TYPES = "basket integer, item integer, customer integer, store integer, sold date"
GROWING, FADING, ONE_MONTH, STEADY, ONE_STORE, ONE_HOUSEHOLD = ((n, n + 1) for n in range(0, 12, 2))
BOOMING = 12, 13


def changing_shop(seed, n_items=50, n_customers=3000, n_baskets=12000):
    """Gives rows of CHANGING_TYPES over one year, with the links above planted.

    The two BOOMING items sell more and more, but never depend on each other.
    """
    random, rows = np.random.default_rng(seed), []
    for basket in range(n_baskets):
        customer, day = int(random.integers(1, n_customers)), int(random.integers(365))
        store, sold, year = customer % 4, date(2026, 1, 1) + timedelta(day), day / 365
        chances = np.full(n_items, 0.06)
        chances[list(BOOMING)] = 0.02 + 0.3 * year
        items = set(np.flatnonzero(random.random(n_items) < chances).tolist())
        for (first, second), chance in {
            GROWING: 0.6 * year,
            FADING: 0.6 * (1 - year),
            ONE_MONTH: 0.8 * (sold.month == 12),
            STEADY: 0.5,
            ONE_STORE: 0.6 * (store == 2),
        }.items():
            items |= {second} if first in items and random.random() < chance else set()
        if basket < 150:
            customer, store, items = 0, 0, items | set(ONE_HOUSEHOLD)
        rows += [(basket, item, customer, store, sold) for item in items]
    return rows
