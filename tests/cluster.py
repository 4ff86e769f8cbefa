"""Two Spark applications in turn, on one persistent metastore. Each needs a process of its own.

`mine` has two executors, and kills one while it is at work. `read` uses plain Spark.
"""

import json
import logging
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

import sqlassoc
from tests.spark import SMALL, start_spark


def start(folder, master):
    metastore = {
        "spark.sql.catalogImplementation": "hive",
        "spark.hadoop.javax.jdo.option.ConnectionURL": f"jdbc:derby:{folder}/metastore;create=true",
        "spark.sql.shuffle.partitions": "4",
        "spark.executor.extraJavaOptions": "-XX:TieredStopAtLevel=1",
        "spark.shuffle.io.maxRetries": "0",
        "spark.ui.liveUpdate.period": "0",
        "spark.locality.wait": "0",
    }
    return start_spark(folder, master, SMALL | metastore)


def executors():
    ours = psutil.Process().children(recursive=True)
    found = []
    for process in ours:
        with suppress(psutil.NoSuchProcess):  # Spark also starts programs that end at once
            if "CoarseGrainedExecutorBackend" in " ".join(process.cmdline()):
                found.append(process)
    return found


def mine(folder):
    spark = start(folder, "local-cluster[2,1,1024]")
    tracker, killed = spark.sparkContext.statusTracker(), []

    def kill_one():
        while not any(
            (stage := tracker.getStageInfo(id)) and stage.numActiveTasks
            for id in tracker.getActiveStageIds()
        ):
            time.sleep(0.005)
        victim, _ = executors()
        victim.kill()
        killed.append(victim.pid)

    def watch(record):
        if record.args[0] == "count level 2":
            threading.Thread(target=kill_one, daemon=True).start()

    log = logging.getLogger("sqlassoc.sql")
    log.setLevel(logging.DEBUG)
    log.addFilter(watch)
    lines = spark.read.json(str(folder / "lines.json"), "basket int, item string").repartition(4)
    sqlassoc.mine(spark, lines, basket="basket", item="item", min_count=3, max_length=3)
    return {"killed": killed}


def read(folder):
    spark = start(folder, "local[1]")
    return {
        "tables": spark.table("assoc_contingency").drop("n").collect(),
        "phi": spark.sql("select count(phi) from assoc_measures").first()[0],
        "runs": spark.sql("select name, n_rules from sqlassoc_runs").collect(),
    }


if __name__ == "__main__":
    action, folder = sys.argv[1], Path(sys.argv[2])
    (folder / f"{action}.json").write_text(json.dumps({"mine": mine, "read": read}[action](folder)))
