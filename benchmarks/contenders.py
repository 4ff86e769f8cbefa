"""Each contender goes from the table of rows to stored rules, and returns their relation's name."""

from contextlib import suppress
from functools import partial
from itertools import pairwise
from pathlib import Path

import fim
import jinja2
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import rusket
from mlxtend import frequent_patterns
from scipy.sparse import csr_matrix

import sqlassoc

with suppress(ImportError):  # it is then not raced
    import fastapriori

COLUMNS = ["antecedent", "consequent", "support", "confidence", "lift"]


def run_sqlassoc(database, case, n_baskets):
    sqlassoc.mine(
        database.db,
        database.source,
        basket="basket",
        item="item",
        min_support=float(case.support),
        min_confidence=case.confidence,
        max_length=case.max_length,
    )
    return "assoc_rules"


def _lists(values):
    return pa.ListArray.from_arrays(np.arange(len(values) + 1, dtype="int32"), values)


def run_pyfim(algorithm, database, case, n_baskets):
    lists = database.baskets().combine_chunks()
    coded = lists.flatten().dictionary_encode()
    items = coded.indices.to_numpy().tolist()
    baskets = [items[start:end] for start, end in pairwise(lists.offsets.to_numpy().tolist())]
    rules = algorithm(
        baskets,
        target="r",
        supp=-case.min_count(n_baskets),
        conf=100 * case.confidence,
        zmin=2,
        zmax=case.max_length or len(coded.dictionary),
        report="scl",
        mode="o",
    )
    heads, bodies, *measures = ([rule[i] for rule in rules] for i in range(5))
    bodies = pa.array(bodies, pa.list_(pa.int32()))
    antecedents = pa.ListArray.from_arrays(bodies.offsets, coded.dictionary.take(bodies.flatten()))
    consequents = _lists(coded.dictionary.take(pa.array(heads, pa.int32())))
    database.store(pa.table([antecedents, consequents, *map(pa.array, measures)], COLUMNS))
    return "peer_rules"


def _one_hot(database, case, n_baskets):
    rows = database.rows()
    baskets, items = (rows[name].combine_chunks().dictionary_encode() for name in rows.column_names)
    places = baskets.indices.to_numpy(), items.indices.to_numpy()
    matrix = csr_matrix((np.ones(len(rows), bool), places))
    frequent = np.flatnonzero(matrix.getnnz(axis=0) >= case.min_count(n_baskets))
    return pd.DataFrame.sparse.from_spmatrix(matrix[:, frequent]), items.dictionary.take(frequent)


def _share(case, n_baskets):
    # Half a basket short, so that rounding cannot lose the itemsets right at the threshold.
    return (case.min_count(n_baskets) - 0.5) / n_baskets


def run_frame_miner(library, database, case, n_baskets):
    """rusket and mlxtend share an interface. Both make every consequent, so most are dropped."""
    frame, labels = _one_hot(database, case, n_baskets)
    frame.columns = [str(column) for column in frame.columns]
    itemsets = library.fpgrowth(
        frame, min_support=_share(case, n_baskets), use_colnames=True, max_len=case.max_length
    )
    rules = library.association_rules(
        itemsets,
        n_baskets,
        min_threshold=max(case.confidence - 1e-12, 0),
        return_metrics=COLUMNS[2:],
    )
    rules = rules[rules["consequents"].map(len) == 1]
    sides = [pa.array(map(list, rules[side])) for side in ("antecedents", "consequents")]
    sides = [
        pa.ListArray.from_arrays(side.offsets, labels.take(pc.cast(side.flatten(), "int32")))
        for side in sides
    ]
    database.store(pa.table([*sides, *(pa.array(rules[name]) for name in COLUMNS[2:])], COLUMNS))
    return "peer_rules"


def run_fastapriori(database, case, n_baskets):
    """It mines one length a call."""
    rows = database.rows().to_pandas()
    parts = []
    for length in range(2, (case.max_length or 50) + 1):
        rules = fastapriori.find_associations(
            rows,
            "basket",
            "item",
            k=length,
            min_support=_share(case, n_baskets),
            min_confidence=case.confidence,
            sorted_by=None,
        )
        if rules.empty:
            break
        items = pa.array(rules.iloc[:, : length - 1].to_numpy().ravel())
        offsets = np.arange(0, len(items) + 1, length - 1, dtype="int32")
        sides = (
            pa.ListArray.from_arrays(offsets, items),
            _lists(pa.array(rules.iloc[:, length - 1].to_numpy())),
        )
        parts.append(pa.table([*sides, *(pa.array(rules[name]) for name in COLUMNS[2:])], COLUMNS))
    database.store(pa.concat_tables(parts))
    return "peer_rules"


def run_textbook(database, case, n_baskets):
    steps = jinja2.Template(Path(__file__).with_name("textbook.sql").read_text()).module
    min_count = case.min_count(n_baskets)
    database.execute(steps.first_level(database.source, min_count))
    length = 1
    while length != case.max_length and database.execute(steps.size(length)).fetchone()[0]:
        length += 1
        database.execute(steps.next_level(length, min_count))
    database.execute(steps.rules(length, n_baskets, case.confidence))
    return "peer_rules"


CONTENDERS = {
    "sqlassoc": run_sqlassoc,
    "pyfim-eclat": partial(run_pyfim, fim.eclat),
    "pyfim-fpgrowth": partial(run_pyfim, fim.fpgrowth),
    "rusket": partial(run_frame_miner, rusket),
    "fastapriori": run_fastapriori,
    "mlxtend": partial(run_frame_miner, frequent_patterns),
    "textbook": run_textbook,
}
