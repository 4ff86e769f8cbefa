"""Sessions on Spark, classic or Spark Connect. Only this module imports pyspark."""

import logging
import re
import threading
import uuid
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from py4j.protocol import Py4JError  # type: ignore[import-untyped]
from pyspark.errors import PySparkException
from pyspark.logger import PySparkLogger
from pyspark.sql import SparkSession

from sqlassoc.engines.spark_store.objects import Objects
from sqlassoc.engines.spark_store.publishing import Store, current_generation
from sqlassoc.errors import DatabaseError, Error
from sqlassoc.records import Db
from sqlassoc.session import Result, Session


class SparkSqlSession(Session):
    engine = "spark"
    takes_files = False
    errors = (PySparkException, Py4JError)

    def __init__(self, spark: SparkSession) -> None:
        super().__init__()
        self._spark, self._tag = spark, f"sqlassoc-{uuid.uuid4().hex}"
        self.objects = Objects(self)
        self._store: Store | None = None

    @property
    def store(self) -> Store:
        assert self._store, "only a transaction stores anything"
        return self._store

    @property
    def token(self) -> str:
        """What sets this call's tables apart from those of others."""
        return self.store.leases.token

    def generation(self, db: Db, name: str) -> str:
        """Give a run's generation. Inside a transaction its tables stay until the end."""
        return self._store.pin(name) if self._store else current_generation(self, db, name)

    def _fetch(self, sql: str) -> Result:
        with _unlogged():
            frame = self._spark.sql(sql)
            is_query = not sql.startswith(("create", "alter", "drop"))
            return Result(frame.columns, frame.collect()) if is_query else Result([], [])

    def _reason(self, error: Exception) -> str:
        """Leave out the plan and the statement, which may hold a password, and the Java stack."""
        text = str(getattr(error, "java_exception", error))
        return re.split(r";\n|\n+(== SQL|JVM stack|\tat |Driver stack)", text.strip())[0].strip()

    @contextmanager
    def transaction(self, db: Db) -> Iterator[None]:
        """There is none, so a failure puts back the views that were changed."""
        store = self._store = Store(self, db)
        self._spark.addTag(self._tag)
        try:
            yield
        except BaseException:
            with suppress(*self.errors):
                self._spark.interruptTag(self._tag)
            self._spark.removeTag(self._tag)
            # A view that cannot be put back may read the new tables, so then they stay.
            with suppress(Error):
                store.views.undo()
                self.macros.discard(db, db["work_tables"])
            raise
        finally:
            self._store = None
            store.leases.end()
            self._spark.removeTag(self._tag)


@contextmanager
def _unlogged() -> Iterator[None]:
    """Keep pyspark from logging this thread's errors with their plan, which may hold a password."""
    log, thread = PySparkLogger.getLogger("SQLQueryContextLogger"), threading.get_ident()

    def is_anothers(record: logging.LogRecord) -> bool:
        return record.thread != thread

    log.addFilter(is_anothers)
    try:
        yield
    finally:
        log.removeFilter(is_anothers)


def _connect(url: str) -> Any:
    from pyspark.sql.connect.client.retries import DefaultPolicy
    from pyspark.sql.connect.session import SparkSession as ConnectSession

    try:
        spark: Any = ConnectSession(url)
        # By default, a server that is not there is tried for ten minutes.
        patient = spark.client.get_retry_policies()
        spark.client.set_retry_policies([DefaultPolicy(max_retries=2, max_backoff=200)])
        spark.version  # noqa: B018
        spark.client.set_retry_policies(patient)
    except PySparkException as error:
        raise DatabaseError(f"Could not connect to {url}: {str(error).splitlines()[0]}") from None
    return spark


@contextmanager
def open_url(url: str) -> Iterator[SparkSqlSession]:
    # They are about pandas, which is not used here, and about the retries that the error reports.
    with warnings.catch_warnings(action="ignore"):
        spark = _connect(url)
    try:
        yield SparkSqlSession(spark)
    finally:
        with suppress(PySparkException):
            spark.client.release_session()
        spark.client.close()
