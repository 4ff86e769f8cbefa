"""Races sqlassoc against MLlib's FPGrowth on two 2 GB executors, from a table to rules read in full."""

import json
import logging
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import click
import pyspark
from pyspark.ml.fpm import FPGrowth
from pyspark.sql import functions

import sqlassoc
from benchmarks import data
from benchmarks.__main__ import agree
from benchmarks.cases import SPARK_CASES, Case
from benchmarks.databases import READ_RULES
from tests.spark import QUIET, start_spark

CLUSTER = {"spark.executor.memory": "2g", "spark.driver.memory": "2g"}
# Without merging of small partitions, so that the tasks show how evenly the keys spread.
TRACED = {
    "spark.eventLog.enabled": "true",
    "spark.eventLog.compress": "false",
    "spark.sql.adaptive.coalescePartitions.enabled": "false",
    "spark.sql.shuffle.partitions": "32",
}


def run_sqlassoc(spark, table, case, n_baskets):
    options = {"basket": "basket", "item": "item", "min_support": float(case.support)}
    sqlassoc.mine(spark, table, name=f"ours_{table}", **options)
    return f"ours_{table}_rules"


def run_mllib(spark, table, case, n_baskets):
    baskets = spark.table(table).groupBy("basket").agg(functions.collect_set("item").alias("items"))
    # Half a basket short, so that rounding cannot lose the itemsets right at the threshold.
    share = (case.min_count(n_baskets) - 0.5) / n_baskets
    model = FPGrowth(minSupport=share, minConfidence=0).fit(baskets)
    model.freqItemsets.cache()  # or the rules would mine them twice
    model.associationRules.write.saveAsTable(f"theirs_{table}")
    return f"theirs_{table}"


CONTENDERS = {"sqlassoc": run_sqlassoc, "mllib": run_mllib}


def lap(contender, case, is_traced, folder):
    """Runs in a process of its own. A tiny table first warms the executors, off the clock."""
    tracing = TRACED | {"spark.eventLog.dir": str(folder)} if is_traced else {}
    spark = start_spark(folder, "local-cluster[2,1,2048]", QUIET | CLUSTER | tracing)
    spark.sql(f"create table lines using parquet location '{data.parquet_folder(case.data)}'")
    spark.sql(
        "create table warm as select id % 4 as basket, id % 3 as item from range(0, 12, 1, 2)"
    )
    CONTENDERS[contender](spark, "warm", case, 4)
    n_baskets, steps = data.count_baskets(case.data), []
    log = logging.getLogger("sqlassoc.sql")
    log.setLevel(logging.DEBUG)
    log.addFilter(lambda record: steps.append((*record.args[:2], record.created)))

    started = time.perf_counter()
    rules = CONTENDERS[contender](spark, "lines", case, n_baskets)
    totals = spark.sql(READ_RULES.format(hash="hash", rules=rules)).first()[:4]
    seconds = time.perf_counter() - started
    spark.stop()
    return {"seconds": seconds, "totals": totals, "steps": shuffles(folder, steps)}


def shuffles(folder, steps):
    """For each step: its seconds, the bytes it shuffled, and its largest task's share over the mean."""
    tasks = [
        event
        for path in folder.glob("eventlog*/events*")
        for event in map(json.loads, path.read_text().splitlines())
        if event["Event"] == "SparkListenerTaskEnd"
    ]
    found = {}
    for step, seconds, ended in steps:
        stages = defaultdict(list)
        for task in tasks:
            if ended - seconds <= task["Task Info"]["Launch Time"] / 1000 <= ended:
                read = task["Task Metrics"]["Shuffle Read Metrics"]
                stages[task["Stage ID"]].append(
                    read["Remote Bytes Read"] + read["Local Bytes Read"]
                )
        largest = max(stages.values(), key=sum, default=[0])
        before = found.get(step, (0, 0, 0))
        found[step] = (
            before[0] + seconds,
            before[1] + sum(map(sum, stages.values())),
            max(before[2], max(largest) / (statistics.mean(largest) or 1)),
        )
    return found


def capped_lap(contender, case, is_traced, seconds):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "benchmarks.spark", "--lap"]
        command.append(json.dumps([contender, case, is_traced, folder]))
        environment = {"SPARK_HOME": pyspark.__path__[0], "SPARK_LOCAL_IP": "127.0.0.1"}
        with subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | environment,
            start_new_session=True,
        ) as process:
            try:
                output, errors = process.communicate(timeout=seconds)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                return f">{seconds:.0f}"
    if process.returncode:
        click.echo(errors[-1000:], err=True)
        return "memory" if "OutOfMemory" in errors or "code 52" in errors else "failed"
    return json.loads(output.splitlines()[-1])


def race(case, contenders, repeats, time_cap):
    laps = {name: [] for name in contenders}
    for _ in range(repeats):
        for name, done in laps.items():
            if not any(isinstance(result, str) for result in done):
                done.append(capped_lap(name, case, False, time_cap))
    totals = [done[-1]["totals"] for done in laps.values() if isinstance(done[-1], dict)]
    if not all(agree(totals[0], other) for other in totals):
        raise click.ClickException(f"The rules of {case} differ: {totals}")
    cells = [
        done[-1]
        if isinstance(done[-1], str)
        else f"{statistics.median(result['seconds'] for result in done):.1f}"
        for done in laps.values()
    ]
    click.echo(f"| {case} | {totals[0][0] if totals else 0:,} | {' | '.join(cells)} |")


def trace(case, time_cap):
    result = capped_lap("sqlassoc", case, True, time_cap)
    if isinstance(result, str):
        raise click.ClickException(f"sqlassoc did not finish {case}: {result}")
    click.echo(
        f"\n{case}\n| step | seconds | shuffled MB | largest task / mean |\n|---|---|---|---|"
    )
    for step, (seconds, size, skew) in result["steps"].items():
        if size > 1e5 or seconds > 0.5:
            click.echo(f"| {step} | {seconds:.1f} | {size / 1e6:.1f} | {skew:.2f} |")


@click.command(help=__doc__)
@click.option("--only", multiple=True, help="Keep the cases whose name holds this text.")
@click.option("--contender", "contenders", type=click.Choice(list(CONTENDERS)), multiple=True)
@click.option("--repeats", default=3)
@click.option("--time-cap", default=600.0, help="Seconds for one lap, with Spark's start.")
@click.option("--shuffles", "is_traced", is_flag=True, help="List our steps instead of racing.")
@click.option("--lap", "arguments", hidden=True)
def main(only, contenders, repeats, time_cap, is_traced, arguments):
    if arguments:
        contender, case, is_traced, folder = json.loads(arguments)
        click.echo(json.dumps(lap(contender, Case(*case), is_traced, Path(folder))))
        return
    contenders = contenders or list(CONTENDERS)
    if not is_traced:
        click.echo(
            f"| case | rules | {' | '.join(contenders)} |\n{'|---' * (2 + len(contenders))}|"
        )
    for case in SPARK_CASES:
        if data.is_available(case.data) and (not only or any(text in str(case) for text in only)):
            data.parquet_folder(case.data)
            trace(case, time_cap) if is_traced else race(case, contenders, repeats, time_cap)


if __name__ == "__main__":
    main()
