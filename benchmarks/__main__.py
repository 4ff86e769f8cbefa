"""Races sqlassoc against its peers, from a table of rows to rules read in full."""

import json
import math
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path

import click
import psutil
import psycopg

from benchmarks import data
from benchmarks.cases import SUITES
from tests.server import postgres_server

PEERS = ["pyfim-fpgrowth", "pyfim-eclat", "fastapriori", "rusket", "mlxtend"]
MEMORY_CAP = 12 * 2**30
ROOT = Path(__file__).parent.parent


def lap(arguments, seconds, folder):
    """Run one lap under the caps, with the sqlassoc of a folder.

    Returns its result, or a word on why there is none.
    """
    command = [sys.executable, "-m", "benchmarks.lap", json.dumps(arguments)]
    with (
        tempfile.TemporaryDirectory() as scratch,
        psutil.Popen(
            command,
            stdout=subprocess.PIPE,
            text=True,
            cwd=folder,
            env={**psutil.Process().environ(), "TMPDIR": scratch, "PYTHONPATH": str(ROOT)},
        ) as process,
    ):
        process.stdout.readline()
        deadline = time.monotonic() + seconds
        with suppress(psutil.NoSuchProcess):
            while process.poll() is None:
                if (
                    is_late := time.monotonic() > deadline
                ) or process.memory_info().rss > MEMORY_CAP:
                    process.kill()
                    return f">{seconds:.1f}" if is_late else "memory"
                time.sleep(0.05)
        lines = process.stdout.read().splitlines()
    return json.loads(lines[-1]) if lines else "failed"


def agree(ours, theirs):
    """The same number of rules, and the same sums of support, confidence and lift."""
    return ours[0] == theirs[0] and all(
        math.isclose(a or 0, b or 0, rel_tol=1e-3) for a, b in zip(ours, theirs, strict=True)
    )


def check_out(revision, folder):
    command = ["git", "archive", revision, "sqlassoc", "sql", "migrations"]
    archive = subprocess.run(command, cwd=ROOT, check=True, capture_output=True).stdout
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def race(case, versions, peers, repeats, time_cap, url, memory_limit):
    """Alternate the contenders. A peer far behind the best one is stopped, and not run again.

    `versions` has the folder of each sqlassoc that takes part, by its name.
    """
    arguments = [case, data.count_baskets(case.data), url, memory_limit]
    laps = {name: [] for name in [*versions, *peers]}
    out, best = {}, math.inf
    for _ in range(repeats):
        for name in [name for name in laps if name not in out]:
            is_raced = name in PEERS
            contender = "sqlassoc" if name in versions else name
            seconds = min(time_cap, 1 + 1.5 * best) if is_raced else time_cap
            result = lap([contender, *arguments], seconds, versions.get(name, ROOT))
            if isinstance(result, str):
                out[name] = result
                if url:
                    end_abandoned_queries(url)
                continue
            laps[name].append(result)
            if is_raced:
                best = min(best, result["seconds"])
                if result["seconds"] > 1.5 * best:
                    out[name] = None
    return laps, out


def end_abandoned_queries(url):
    with psycopg.connect(url) as connection:
        connection.execute(
            "select pg_terminate_backend(pid) from pg_stat_activity"
            " where backend_type = 'client backend' and pid <> pg_backend_pid()"
        )


def report(case, laps, out):
    """Print a row of the table. Returns the best right peer's time over ours, and that time."""
    times = {n: statistics.median(r["seconds"] for r in laps[n]) for n in laps if laps[n]}
    if "sqlassoc" not in times:
        raise click.ClickException(f"sqlassoc did not finish {case}: {out['sqlassoc']}")
    ours = laps["sqlassoc"][0]
    wrong = {name for name in times if not agree(ours["totals"], laps[name][0]["totals"])}
    if len(times) > 1 and len(wrong) == len(times) - 1:
        click.echo(
            f"No peer agrees on {case}: { {n: laps[n][0]['totals'] for n in times} }", err=True
        )
    best = min((times[name] for name in times if name in PEERS and name not in wrong), default=None)
    cells = [f"{times[n]:.2f}{' wrong' * (n in wrong)}" if n in times else out[n] for n in laps]
    ratio = best and best / times["sqlassoc"]
    row = [
        case,
        f"{ours['totals'][0]:,}",
        *cells,
        f"{ratio:.1f}" if best else "",
        f"{ours['peak'] / 2**30:.1f}",
    ]
    click.echo(f"| {' | '.join(map(str, row))} |")
    return ratio, best


@click.command(help=__doc__)
@click.option("--engine", type=click.Choice(["duckdb", "postgres"]), default="duckdb")
@click.option("--suite", "suites", type=click.Choice(list(SUITES)), multiple=True, default=["main"])
@click.option("--only", multiple=True, help="Keep the cases whose name holds this text.")
@click.option("--peer", "peers", type=click.Choice([*PEERS, "textbook", "none"]), multiple=True)
@click.option("--confidence", default=0.0)
@click.option("--repeats", default=3)
@click.option("--time-cap", default=120.0, help="Seconds for one lap.")
@click.option("--memory-limit", help="DuckDB's memory_limit, such as 2GB.")
@click.option("--revision", "revisions", multiple=True, help="Also race this commit of sqlassoc.")
def main(engine, suites, only, peers, confidence, repeats, time_cap, memory_limit, revisions):
    peers = [p for p in peers or PEERS + ["textbook"] * (engine == "postgres") if p != "none"]
    if "fastapriori" in peers and not find_spec("fastapriori"):
        click.echo(
            "fastapriori is left out. To race it: scripts/install --group bench-rust", err=True
        )
        peers.remove("fastapriori")
    cases = [case._replace(confidence=confidence) for suite in suites for case in SUITES[suite]]
    cases = [case for case in cases if not only or any(text in str(case) for text in only)]
    if missing := {case.data for case in cases if not data.is_available(case.data)}:
        click.echo(
            f"Left out, as SQLASSOC_SHARED is not set: {', '.join(sorted(missing))}", err=True
        )
    header = [
        "case",
        "rules",
        "sqlassoc",
        *revisions,
        *peers,
        "best peer / sqlassoc",
        "our peak GB",
    ]
    click.echo(f"| {' | '.join(header)} |\n{'|---' * len(header)}|")
    ratios = []
    with ExitStack() as stack:
        url = stack.enter_context(postgres_server()).url() if engine == "postgres" else None
        versions = {"sqlassoc": ROOT} | {
            revision: check_out(revision, stack.enter_context(tempfile.TemporaryDirectory()))
            for revision in revisions
        }
        for case in (case for case in cases if case.data not in missing):
            if url:
                with psycopg.connect(url, autocommit=True, options="-c search_path=public") as pg:
                    data.load_into_postgres(case.data, pg)
            laps, out = race(case, versions, peers, repeats, time_cap, url, memory_limit)
            ratio, best = report(case, laps, out)
            ratios += [ratio] if best and best > 0.5 else []
    if ratios:
        mean = statistics.geometric_mean(ratios)
        click.echo(
            f"\nGeometric mean over the {len(ratios)} cases where the peer takes over 0.5 s: {mean:.2f}"
        )


if __name__ == "__main__":
    main()
