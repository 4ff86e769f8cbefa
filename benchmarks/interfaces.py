"""Times the ways in and out that the race leaves aside: the CLI, dbt, threads and the views."""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import click
import duckdb
import psycopg
from playwright.sync_api import sync_playwright

import sqlassoc
from benchmarks import data
from tests.server import postgres_server

ROOT, PROGRAMS = Path(__file__).parent.parent, Path(sys.executable).parent
COLUMNS = {"basket": "basket", "item": "item"}


def show(label, action, repeats=3):
    """Print the median time of an action, or of the seconds that it returns."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        returned = action()
        times.append(returned if isinstance(returned, float) else time.perf_counter() - started)
    click.echo(f"| {label} | {statistics.median(times):.3f} |")


def copy_of(name, folder):
    return str(shutil.copy(data.duckdb_file(name), folder / "copy.duckdb"))


def run_cli(db, support):
    command = [PROGRAMS / "sqlassoc", "mine", db, "lines", "--basket", "basket", "--item", "item"]
    subprocess.run([*command, "--min-support", str(support)], check=True, capture_output=True)


def python_and_cli(folder):
    def mine(name, support, **options):
        return lambda: sqlassoc.mine(
            copy_of(name, folder), "lines", **COLUMNS, min_support=support, **options
        )

    mine("groceries", 0.01)()
    show("Groceries 0.01, Python, warm process, new file", mine("groceries", 0.01))
    show("Groceries 0.01, whole CLI command", lambda: run_cli(copy_of("groceries", folder), 0.01))
    for threads in (1, 2):
        run = mine("skewed_10M", 0.001, threads=threads)
        show(f"skewed_10M 0.001, threads={threads}", lambda run=run: run().seconds)
    with duckdb.connect(copy_of("skewed_10M", folder)) as db:
        for ending in ("csv", "parquet"):
            file = folder / f"lines.{ending}"
            db.execute(f"copy lines to '{file}'")
            query(
                db,
                f"skewed_10M: DuckDB's own read of {ending}",
                f"create or replace temp table t as from '{file}'",
            )
            show(
                f"skewed_10M 0.001, from {ending}",
                partial(sqlassoc.mine, None, file, **COLUMNS, min_support=0.001),
            )


def dbt(folder):
    """The model's time, against the run's in a new Python process. Groceries shows the fixed cost."""
    shutil.copy(ROOT / "examples/dbt/dbt_project.yml", folder)
    (folder / "packages.yml").write_text(json.dumps({"packages": [{"local": str(ROOT)}]}))
    output = {"type": "duckdb", "path": "copy.duckdb"}
    (folder / "profiles.yml").write_text(
        json.dumps({"demo_shop": {"target": "a", "outputs": {"a": output}}})
    )
    (folder / "models").mkdir()

    def call(*arguments):
        subprocess.run([PROGRAMS / "dbt", *arguments], cwd=folder, check=True, capture_output=True)

    def build(name, options):
        copy_of(name, folder)
        config = {"materialized": "association_rules", "meta": {"sqlassoc": COLUMNS | options}}
        (folder / "models/shop.sql").write_text(f"{{{{ config(**{config}) }}}} select * from lines")
        call("build")
        results = json.loads((folder / "target/run_results.json").read_text())["results"]
        return sum(result["execution_time"] for result in results)

    def python(name, support):
        call = (
            f"sqlassoc.mine({copy_of(name, folder)!r}, 'lines', **{COLUMNS}, min_support={support})"
        )
        script = f"import sqlassoc, time; t = time.time(); {call}; print(time.time() - t)"
        return float(subprocess.check_output([sys.executable, "-c", script]))

    call("deps")
    for name, support in [("groceries", 0.01), ("retail", 0.0002), ("chess", 0.5)]:
        show(f"{name} {support}, dbt", partial(build, name, {"min_support": support}))
        show(f"{name} {support}, Python, new process", partial(python, name, support))


def query(connection, label, sql):
    show(label, lambda: connection.execute(sql).fetchall())


def chess_views(db, connection, engine, support):
    run = sqlassoc.mine(db, "lines", **COLUMNS, min_support=support)
    label = f"{engine}, {run.n_rules:,} rules"
    top = "from assoc_rules order by phi desc nulls last limit 20"
    query(connection, f"{label}: top 20 by phi, all columns", f"select * {top}")
    holds = "list_contains({}, 29)" if engine == "DuckDB" else "29 = any({})"
    query(
        connection,
        f"{label}: top 20 by phi",
        f"select antecedent, consequent, confidence, lift, phi, cosine {top}",
    )
    query(
        connection,
        f"{label}: all with one item",
        "select count(*), max(phi) from assoc_rules where "
        + " or ".join(holds.format(side) for side in ("antecedent", "consequent")),
    )


def duckdb_views(folder):
    with duckdb.connect(copy_of("chess", folder)) as db:
        chess_views(db, db, "DuckDB", 0.5)
    with duckdb.connect(copy_of("groceries", folder)) as db:
        sqlassoc.mine(db, "lines", **COLUMNS, min_count=10, min_confidence=0.1)
        query(
            db,
            "Groceries, count 10: every measure",
            "create or replace temp table t as from assoc_measures",
        )
        sqlassoc.mine(db, "lines", **COLUMNS, min_count=5)
        flags = "select is_closed, is_maximal, is_generator from assoc_itemsets"
        query(db, "Groceries, count 5: the three flags", flags)
        sqlassoc.install(db)
        # Near independence with even margins, where the tails are longest.
        db.execute("""create table counts as select f11, 50000000 - f11 as f10, f10 as f01, f11 as f00
                      from range(24995000, 25005000) as cells(f11)""")
        for name in ["fisher_p", "hyper_lift"]:
            scores = f"select max(assoc_{name}(f11, f10, f01, f00)) from counts"
            query(db, f"{name}, 10,000 rules of 100 million baskets", scores)


def report(folder):
    """The whole command on a dense and a sparse run, and then Chromium until every chart is drawn."""
    path = folder / "report.html"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

        def visit():
            with browser.new_page() as page:
                page.goto(path.as_uri())
                page.wait_for_selector("body[data-drawn]")

        for name, options in {
            "chess": {"min_support": 0.5},
            "online_retail": {"min_count": 2, "max_length": 2, "negative": True},
            "retail": {"min_count": 4, "max_length": 5},
        }.items():
            db = copy_of(name, folder)
            run = sqlassoc.compare(db, sqlassoc.mine(db, "lines", **COLUMNS, **options).name)
            command = [PROGRAMS / "sqlassoc", "report", db, "-o", path]
            write = partial(subprocess.run, command, check=True, capture_output=True)
            show(f"{name}, {run.n_rules:,} rules: report", write)
            show(f"its {path.stat().st_size / 1e6:.1f} MB in the browser", visit)


def postgres_views(folder):
    with postgres_server() as server, psycopg.connect(server.url(), autocommit=True) as connection:
        data.load_into_postgres("chess", connection)
        chess_views(server.url(), connection, "PostgreSQL", 0.635)
        show("and the report", lambda: sqlassoc.load(server.url()).report(folder / "report.html"))


def questions(folder):
    with duckdb.connect(copy_of("retail", folder)) as db:
        mine = partial(sqlassoc.mine, db, "lines", **COLUMNS)
        show("retail, count 6: every rule", partial(mine, min_count=6))
        show(
            "retail, count 6: one consequent (the 100th commonest)",
            partial(mine, min_count=6, consequent=ranked_item(db, 100)),
        )
        show("retail: top 100 by leverage", partial(mine, top_k=100))
        run = mine(min_count=25)
        label = f"retail, {run.n_rules:,} rules"
        show(
            f"{label}: recommend for all baskets",
            partial(sqlassoc.recommend, db, "assoc", "lines", into="next"),
        )
        show(
            f"{label}: recommend for one basket", partial(run.recommend, [39, 48, 41, 170, 2238, 9])
        )
        show(
            f"{label}: evaluate on all baskets",
            partial(sqlassoc.evaluate, db, "assoc", "lines", into="again"),
        )
    with duckdb.connect(copy_of("skewed_10M", folder)) as db:
        db.execute("create table stores as select *, basket % 50 as store from lines")
        for options in [{"min_support": 0.0004}, {"min_support": 0.004, "by": "store"}]:
            mine = partial(sqlassoc.mine, db, "stores", **COLUMNS, **options)
            show(f"skewed_10M, {options}: {mine().n_rules:,} rules", mine, repeats=1)


def ranked_item(db, rank):
    return db.execute(
        f"select item from lines group by 1 order by count(*) desc, 1 offset {rank - 1}"
    ).fetchone()[0]


PARTS = {
    part.__name__: part
    for part in (python_and_cli, dbt, duckdb_views, postgres_views, questions, report)
}


@click.command(help=__doc__)
@click.argument("parts", type=click.Choice(list(PARTS)), nargs=-1)
def main(parts):
    click.echo("| what | seconds |\n|---|---|")
    for name in parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder))


if __name__ == "__main__":
    main()
