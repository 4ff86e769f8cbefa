"""Right answers by brute force, sharing nothing with the SQL."""

from collections import Counter
from fractions import Fraction
from itertools import combinations


def subsets(items, longest=None):
    items = sorted(set(items))
    for length in range(1, min(len(items), longest or len(items)) + 1):
        yield from combinations(items, length)


def itemsets(baskets, min_count=1, max_length=None):
    counts = Counter(subset for basket in baskets for subset in subsets(basket, max_length))
    return {subset: count for subset, count in counts.items() if count >= min_count}


def tables(counts, n, min_confidence="0", max_consequent=1):
    """The 2x2 table of each rule, from the counts of the frequent itemsets."""
    found = {}
    for items, both in counts.items():
        for consequent in subsets(items, max_consequent):
            antecedent = tuple(item for item in items if item not in consequent)
            if antecedent and Fraction(both, counts[antecedent]) >= Fraction(min_confidence):
                left, right = counts[antecedent], counts[consequent]
                cells = both, left - both, right - both, n - left - right + both
                found[antecedent, consequent] = cells
    return found


def random_baskets(random, items="abcdefghij"):
    """Sparse or dense baskets, with repeated items, equal baskets and empty ones."""
    chances = {item: random.random() ** random.choice([0.5, 1, 3]) for item in items}
    baskets = [
        [item for item in items if random.random() < chances[item]]
        for _ in range(random.randint(1, 60))
    ]
    baskets += random.choices(baskets, k=random.randint(0, 10))
    return [basket + basket[: random.randint(0, 2)] for basket in baskets]
