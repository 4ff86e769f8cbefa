"""Builds each data set once, as the table `lines (basket, item)` of a DuckDB file."""

import os
import tempfile
from pathlib import Path

import duckdb

CACHE = Path(__file__).parent / ".data"

# Mean basket length, number of items, and skew: at 1, an item's share falls as 1 / rank.
SHAPES = {
    "skewed": (10, 50_000, 1.0),
    "long": (40, 5_000, 0.6),
    "flat": (5, 2_000, 0.2),
    "short": (4, 90_000, 0.8),
    "weekly": (20, 20_000, 0.9),
    "kiosk": (3, 600, 0.7),
    "market": (14, 30_000, 0.85),
    "web": (7, 80_000, 0.95),
}

GENERATED = """
create macro draw(a, b) as (hash(hash(a) || ' ' || b) % 1000003 + 0.5) / 1000003;
create macro ranked(u) as cast(floor(
    if({skew} = 1, pow({items}, u), pow(1 + u * (pow({items}, 1 - {skew}) - 1), 1 / (1 - {skew})))
) as integer);
create view generated as
with baskets as (
    -- One basket in five holds one of 200 planted patterns of two to five items.
    select basket, cast(floor(pow(200, draw(basket, 'pattern'))) as integer) as pattern,
        if(draw(basket, 'planted') < 0.2, 2 + pattern % 4, 0) as n_planted,
        cast(ceil(-({length} - 1.2) * ln(draw(basket, 'length'))) as integer) as n_random
    from range({rows} // {length}) as baskets(basket)
)
select cast(basket as integer) as basket, cast(7919 * if(place < n_planted,
    20 + cast(draw(pattern, 'member' || place) * 1500 as integer),
    ranked(draw(basket, place))) % 100003 as integer) as item
from (select *, unnest(range(n_planted + n_random)) as place from baskets)
"""

VARIANTS = {
    "": "from generated",
    "text": "select 'order-' || basket as basket, 'product number ' || item as item from generated",
    "uuid": "select md5(basket::text)::uuid as basket, md5(item::text)::uuid as item from generated",
    "shuffled": "from generated order by hash(basket, item)",
}
VARIANTS["shuffled_text"] = f"from ({VARIANTS['text']}) order by hash(basket, item)"

FILES = {
    "groceries": "from read_csv($data || '/groceries.csv')",
    "online_retail": """
        select InvoiceNo as basket, StockCode as item
        from read_csv($data || '/online_retail.csv.gz', types = {'InvoiceNo': 'text'})
        where InvoiceNo not like 'C%' and Quantity > 0""",
}

FIMI = """
select basket::integer as basket, unnest(string_split(trim(line), ' '))::integer as item
from read_csv($data || '/fimi/{name}.dat.gz', header = false, columns = {{'line': 'text'}})
    with ordinality as lines(line, basket)
"""


def is_available(name):
    return name.split("_")[0] in SHAPES or "SQLASSOC_SHARED" in os.environ


def duckdb_file(name):
    path = CACHE / f"{name}.duckdb"
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.unlink(missing_ok=True)
        with duckdb.connect(partial) as db:
            db.execute("set enable_progress_bar = false")
            _fill(db, name)
        partial.rename(path)
    return path


def _fill(db, name):
    shape, _, rest = name.partition("_")
    if shape in SHAPES:
        millions, _, variant = rest.partition("_")
        length, items, skew = SHAPES[shape]
        rows = int(millions.removesuffix("M")) * 1_000_000
        db.execute(GENERATED.format(rows=rows, length=length, items=items, skew=skew))
        db.execute(f"create table lines as {VARIANTS[variant]}")
    else:
        query = FILES.get(name) or FIMI.format(name=name)
        data = str(Path(os.environ["SQLASSOC_SHARED"]) / "data")
        db.execute(f"create table lines as {query}", {"data": data})


def parquet_folder(name):
    folder = CACHE / f"{name}.parquet"
    if not folder.exists():
        with duckdb.connect(duckdb_file(name), read_only=True) as db:
            db.execute(f"copy lines to '{folder}' (format parquet, per_thread_output)")
    return folder


def count_baskets(name):
    with duckdb.connect(duckdb_file(name), read_only=True) as db:
        return db.execute("select count(distinct basket) from lines").fetchone()[0]


def load_into_postgres(name, connection):
    """Replace PostgreSQL's table `lines` with a data set."""
    with (
        duckdb.connect(duckdb_file(name), read_only=True) as db,
        tempfile.NamedTemporaryFile() as csv,
    ):
        columns = ", ".join(f"{c[0]} {c[1]}" for c in db.sql("describe lines").fetchall())
        db.execute(f"copy lines to '{csv.name}' (format csv, header false, use_tmp_file false)")
        connection.execute(f"drop table if exists lines; create table lines ({columns})")
        with connection.cursor().copy("copy lines from stdin (format csv)") as copy:
            while block := csv.read(1 << 20):
                copy.write(block)
    connection.execute("vacuum analyze lines")
