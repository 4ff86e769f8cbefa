"""Finds the examples in the docs, and runs them."""

import io
import re
import shlex
from contextlib import redirect_stdout

import pytest

from sqlassoc.cli.terminal import print_table
from tests.commands import cli

BLOCK = re.compile(r"^```(python|sql|sh)\n(.*?)^```", re.DOTALL | re.MULTILINE)
# An example may be followed by what it prints, which `python -m tests.generated` writes.
WITH_OUTPUT = re.compile(
    BLOCK.pattern + r"(\n<!-- output -->\n(.*?)<!-- end -->)?", re.DOTALL | re.MULTILINE
)
SECONDS = re.compile(r", in \d+\.\d\d s$", re.MULTILINE)


def with_outputs(db, text):
    """Run a page's examples in order. Gives the page with what each one printed."""
    names = {}

    def run(match):
        language, code = match[1], re.sub(r"(demo|retail)\.duckdb", db.url, match[2])
        with redirect_stdout(io.StringIO()) as printed:
            RUNNERS[language](db, code, names)
        if not match[3]:
            return match[0]
        output = SECONDS.sub("", printed.getvalue().replace(db.url, "demo.duckdb"))
        lines = "".join(f"{line.rstrip()}\n" for line in output.splitlines())
        return f"```{language}\n{match[2]}```\n<!-- output -->\n```text\n{lines}```\n<!-- end -->"

    assert BLOCK.search(text)
    return WITH_OUTPUT.sub(run, text)


def run_python(_db, code, names):
    exec(code, names)


def run_sql(db, code, _names):
    if "-- gives " in code:
        query, _, values = code.partition("-- gives ")
        assert db(query) == [pytest.approx(tuple(map(float, values.split(","))), abs=5e-4)]
        return
    for query in filter(str.strip, code.split(";\n")):
        if query.strip().startswith("create"):
            db(query)
            continue
        rows = db.dicts(query)
        assert rows, f"no rows from {query}"
        print_table(list(rows[0]), [[*row.values()] for row in rows])


def run_shell(_db, code, _names):
    for line in code.replace("\\\n", "").splitlines():
        if line.startswith("sqlassoc "):
            print(cli(*shlex.split(line, comments=True)[1:]).stdout, end="")


RUNNERS = {"python": run_python, "sql": run_sql, "sh": run_shell}
