"""Spark for the tests: a local session that is also a Spark Connect server."""

import socket
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace

import pyarrow
import pytest
import sqlglot
from pyspark.sql import SparkSession
from pyspark.sql.pandas.types import to_arrow_schema

from sqlassoc.engines.spark import SparkSqlSession
from tests.databases import Database

QUIET = {
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.log.level": "OFF",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
}
# The tables are tiny, so compiling and planning would take all the time.
SMALL = QUIET | {
    "spark.driver.memory": "3g",
    "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=400m",
    "spark.sql.shuffle.partitions": "1",
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.sql.constraintPropagation.enabled": "false",
    "spark.sql.ui.retainedExecutions": "1",
    "spark.sql.ui.explainMode": "simple",
    "spark.hadoop.mapreduce.fileoutputcommitter.algorithm.version": "2",
    "spark.hadoop.mapreduce.fileoutputcommitter.marksuccessfuljobs": "false",
}


def start_spark(folder, master, settings):
    settings = settings | {"spark.sql.warehouse.dir": str(folder / "warehouse")}
    return SparkSession.builder.master(master).config(map=settings).getOrCreate()


@cache
def connect_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def connect_url():
    return f"sc://127.0.0.1:{connect_port()}"


def start_server(folder):
    server = {
        "spark.plugins": "org.apache.spark.sql.connect.SparkConnectPlugin",
        "spark.connect.grpc.binding.address": "127.0.0.1",
        "spark.connect.grpc.binding.port": str(connect_port()),
    }
    return start_spark(folder, "local[1]", SMALL | server)


class Spark(Database):
    """The tests' own SQL is PostgreSQL's, and is translated. What sqlassoc wrote is not."""

    engine, schema = "spark", "default"

    def __init__(self, session):
        self.url, self.connection = session, self

    def execute(self, sql):
        is_sparks = "`" in sql or "array(" in sql
        for statement in [sql] if is_sparks else sqlglot.transpile(sql, "postgres", "spark"):
            frame = self.url.sql(statement)
        return SimpleNamespace(
            description=[(name,) for name in frame.columns],
            fetchall=lambda: list(map(tuple, frame.collect())),
        )

    def insert(self, table, rows):
        schema = self.url.table(table).schema
        columns = [pyarrow.array(column) for column in zip(*rows, strict=True)]
        typed = pyarrow.table(columns, schema.names).cast(to_arrow_schema(schema))
        self.url.createDataFrame(typed, schema).write.insertInto(table)

    def relations(self):
        """Less the generations of tables and the members of the catalogue, which only Spark has."""
        own = ("sqlassoc_data_", "sqlassoc_runs_", "sqlassoc_relations_")
        return {name for name in self.everything() if not name.startswith(own)}

    def own(self, kind):
        return {name for name in self.everything() if name.startswith(f"sqlassoc_{kind}_")}

    def generations(self):
        return {name.split("_")[3] for name in self.own("data")}

    def everything(self):
        return {
            row.tableName
            for (schema,) in self.url.sql("show schemas").collect()
            for row in self.url.sql(f"show tables in {schema}").collect()
        }

    def empty(self):
        self.url.sql("use default")
        for (schema,) in self.url.sql("show schemas").collect():
            if schema != "default":
                self.url.sql(f"drop schema {schema} cascade")
        for kind in ("view", "table"):
            for row in self.url.sql(f"show {kind}s").collect():
                self.url.sql(f"drop {kind} {row[1]}")


class Killed(BaseException):
    pass


@contextmanager
def meanwhile(monkeypatch, step, action, after=""):
    """Do something just before the first statement of a step, once the view `after` has changed."""
    execute, steps, done = SparkSqlSession.execute, [], []

    def interrupt(session, name, sql):
        is_due = not after or any(earlier.startswith(f"register {after}") for earlier in steps)
        if name.startswith(step) and is_due and not done:
            done.append(name)
            action()
        steps.append(name)
        return execute(session, name, sql)

    with monkeypatch.context() as patch:
        patch.setattr(SparkSqlSession, "execute", interrupt)
        yield
    assert done


@contextmanager
def failing_at(monkeypatch, step, is_kill, after=""):
    """Fail where `meanwhile` would act. After a kill nothing more gets through."""

    def refuse(*_):
        raise Killed

    with monkeypatch.context() as patch:

        def fail():
            if is_kill:
                patch.setattr(SparkSqlSession, "_fetch", refuse)
            refuse()

        with meanwhile(patch, step, fail, after), pytest.raises(Killed):
            yield
