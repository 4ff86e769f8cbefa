"""A peer's way out of each database and back in, and the query that ends the race."""

import subprocess
import tempfile

import duckdb
import psycopg
import pyarrow as pa
import pyarrow.csv

from benchmarks.data import duckdb_file
from tests.server import find_programs

# The hashes make the engine read every label.
READ_RULES = """
select count(*), sum(support), sum(confidence), sum(lift),
    max({hash}(antecedent)), max({hash}(consequent))
from {rules}
"""
BASKETS = "select list(item) as items from {lines} group by basket"


class DuckDB:
    """Results go to a new file, beside the data set attached read-only."""

    source = "data.main.lines"

    def __init__(self, data, memory_limit=None):
        self._folder = tempfile.TemporaryDirectory()
        self.db = duckdb.connect(f"{self._folder.name}/results.duckdb")
        self.db.execute(f"attach '{duckdb_file(data)}' as data (read_only)")
        self.db.execute("set enable_progress_bar = false")
        if memory_limit:
            self.db.execute(f"set memory_limit = '{memory_limit}'")

    def execute(self, sql):
        return self.db.execute(sql)

    def rows(self):
        return self.db.sql(f"from {self.source}").to_arrow_table()

    def baskets(self):
        return self.db.sql(BASKETS.format(lines=self.source)).to_arrow_table()["items"]

    def store(self, rules):
        self.db.from_arrow(rules).to_table("peer_rules")

    def read(self, rules):
        return self.db.execute(READ_RULES.format(hash="hash", rules=rules)).fetchone()[:4]


class Postgres:
    """Rows travel by COPY. An in-memory DuckDB groups them and formats the arrays."""

    source = "public.lines"

    def __init__(self, url):
        self.db = url
        self._connection = psycopg.connect(url, autocommit=True)
        self.execute("drop schema if exists results cascade; create schema results")
        self.execute("alter role postgres set search_path = results; set search_path = results")

    def execute(self, sql):
        return self._connection.execute(sql)

    def rows(self):
        # psql takes in COPY's row messages several times faster than a Python driver.
        command = [find_programs() / "psql", self.db, "-Xc", f"copy {self.source} to stdout"]
        text = subprocess.run(command, check=True, capture_output=True).stdout
        return pyarrow.csv.read_csv(
            pa.BufferReader(text),
            pyarrow.csv.ReadOptions(column_names=["basket", "item"]),
            pyarrow.csv.ParseOptions(delimiter="\t", quote_char=False),
        )

    def baskets(self):
        return (
            duckdb.from_arrow(self.rows())
            .query("lines", BASKETS.format(lines="lines"))
            .to_arrow_table()["items"]
        )

    def store(self, rules):
        is_text = not pa.types.is_integer(rules["antecedent"].type.value_type)
        array = "text[]" if is_text else "bigint[]"
        self.execute(
            f"create table peer_rules (antecedent {array}, consequent {array},"
            " support float8, confidence float8, lift float8)"
        )
        literal = (
            """'{{"' || array_to_string({0}, '","') || '"}}'"""
            if is_text
            else "translate({0}::text, '[]', '{{}}')"
        )
        columns = [
            literal.format("antecedent"),
            literal.format("consequent"),
            "support",
            "confidence",
            "lift",
        ]
        with tempfile.NamedTemporaryFile() as csv:
            duckdb.from_arrow(rules).select(", ".join(columns)).to_csv(
                csv.name, header=False, use_tmp_file=False
            )
            with self._connection.cursor().copy("copy peer_rules from stdin (format csv)") as copy:
                while block := csv.read(1 << 20):
                    copy.write(block)

    def read(self, rules):
        return self.execute(READ_RULES.format(hash="hash_array", rules=rules)).fetchone()[:4]
