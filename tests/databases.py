"""One way to set up and read either engine, beside sqlassoc's own connection."""

from contextlib import contextmanager, nullcontext

import duckdb
import psycopg

import sqlassoc


def baskets_of(spec):
    """Expand 'ab×7, c' to seven baskets that hold a and b, and one that holds c."""
    parts = [part.strip().partition("×") for part in spec.split(",")]
    return [list(items) for items, _, times in parts for _ in range(int(times or 1))]


class Database:
    def __call__(self, sql):
        cursor = self.connection.execute(sql)
        return cursor.fetchall() if cursor.description else None

    def dicts(self, sql):
        cursor = self.connection.execute(sql)
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]

    def value(self, sql):
        [(value,)] = self(sql)
        return value

    def load(self, rows, columns="basket integer, item text", table="lines"):
        self(f"drop table if exists {table}")
        self(f"create table {table} ({columns})")
        if rows := list(rows):
            self.insert(table, rows)

    def load_baskets(self, baskets, item_type="text", table="lines"):
        baskets = baskets_of(baskets) if isinstance(baskets, str) else baskets
        rows = [(number, item) for number, items in enumerate(baskets) for item in items or [None]]
        self.load(rows, f"basket integer, item {item_type}", table)

    def mine(self, baskets=None, **options):
        if baskets is not None:
            self.load_baskets(baskets)
        return sqlassoc.mine(self.url, "lines", **{"basket": "basket", "item": "item", **options})

    def itemsets(self, name="assoc"):
        return _keyed(self(f"select items, support_count from {name}_itemsets"), 1)

    def tables(self, name="assoc"):
        """Each rule's 2x2 table, by (antecedent, consequent)."""
        query = f"select antecedent, consequent, f11, f10, f01, f00 from {name}_contingency"
        return _keyed(self(query), 2)

    def rule(self, antecedent, consequent, view="assoc_rules"):
        [row] = [
            row
            for row in self.dicts(f"select * from {view}")
            if (row["antecedent"], row["consequent"]) == (list(antecedent), list(consequent))
        ]
        return row

    def relations(self):
        query = """select table_name from information_schema.tables
                   where table_schema not in ('pg_catalog', 'information_schema')"""
        return {name for (name,) in self(query)}


def _keyed(rows, n_keys):
    def unwrap(values):
        return values[0] if len(values) == 1 else values

    found = {unwrap(tuple(map(tuple, row[:n_keys]))): unwrap(row[n_keys:]) for row in rows}
    assert len(found) == len(rows), "a row is repeated"
    return found


class DuckDB(Database):
    engine, schema = "duckdb", "main"

    def __init__(self, path):
        self.url, self.connection = path, duckdb.connect(path)

    @contextmanager
    def released(self):
        """Let another process open the file."""
        self.connection.close()
        try:
            yield
        finally:
            self.connection = duckdb.connect(self.url)

    def insert(self, table, rows):
        columns = [list(column) for column in zip(*rows, strict=True)]
        values = ", ".join(["unnest(?)"] * len(columns))
        self.connection.execute(f"insert into {table} select {values}", columns)


class Postgres(Database):
    engine, schema = "postgres", "public"
    released = nullcontext

    def __init__(self, url):
        self.url, self.connection = url, psycopg.connect(url, autocommit=True)

    def insert(self, table, rows):
        with self.connection.cursor().copy(f"copy {table} from stdin") as copy:
            for row in rows:
                copy.write_row(row)
