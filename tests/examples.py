"""Finds the examples in the docs, and runs them."""

import io
import re
import shlex
from contextlib import redirect_stdout

from sqlassoc.cli.terminal import print_table
from tests.commands import cli

BLOCK = re.compile(r"^```(python|sql|sh)\n(.*?)^```", re.DOTALL | re.MULTILINE)
# An example may be followed by what it prints, which `python -m tests.generated` writes.
# `<!-- output: Run | Bought together -->` keeps only the paragraphs that start with those words.
WITH_OUTPUT = re.compile(
    BLOCK.pattern + r"(\n<!-- output(?:: ([^\n]*))? -->\n.*?<!-- end -->)?",
    re.DOTALL | re.MULTILINE,
)
SECONDS = re.compile(r", in \d+\.\d\d s$", re.MULTILINE)


ON_RETAIL = re.compile(r"retail[._]")


def with_outputs(db, text, on_retail=False):
    """Run a page's examples in order. Gives the page with what each one printed.

    It runs either the examples on the demo shop, or those that need the Online Retail data.
    """
    names = {}

    def run(match):
        if bool(ON_RETAIL.search(match[2])) != on_retail:
            return match[0]
        language, code = match[1], re.sub(r"(demo|retail)\.duckdb", db.url, match[2])
        with redirect_stdout(io.StringIO()) as printed:
            RUNNERS[language](db, code, names)
        if not match[3]:
            return match[0]
        output = SECONDS.sub("", printed.getvalue().replace(db.url, "demo.duckdb"))
        if match[4]:
            output = "\n\n".join(paragraph(output, start) for start in match[4].split(" | "))
        lines = "".join(f"{line.rstrip()}\n" for line in output.splitlines())
        marker = f"<!-- output: {match[4]} -->" if match[4] else "<!-- output -->"
        return f"```{language}\n{match[2]}```\n{marker}\n```text\n{lines}```\n<!-- end -->"

    assert BLOCK.search(text)
    return WITH_OUTPUT.sub(run, text)


def paragraph(output, start):
    found = [text for text in output.split("\n\n") if text.lstrip().startswith(start)]
    assert found, f"no paragraph starts with {start!r} in:\n{output}"
    return found[0]


def run_python(_db, code, names):
    exec(code, names)


def run_sql(db, code, _names):
    for query in filter(str.strip, code.split(";\n")):
        if query.strip().startswith("create"):
            db(query)
            continue
        rows = db.dicts(query)
        assert rows, f"no rows from {query}"
        print_table(list(rows[0]), [[*row.values()] for row in rows])


def run_shell(_db, code, _names):
    for line in code.replace("\\\n", "").splitlines():
        if line.startswith(("sqlassoc ", "scripts/sqlassoc ")):
            print(cli(*shlex.split(line, comments=True)[1:]).stdout, end="")


RUNNERS = {"python": run_python, "sql": run_sql, "sh": run_shell}
