"""How a DuckDB file is opened: by its URL's settings, beside other readers, or not at all."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pytest
from sqlalchemy import text

import sqlassoc
from sqlassoc.engines import connect

OPTIONS = {"basket": "basket", "item": "item", "min_count": 1}
NOBODY = 65534


@pytest.fixture
def file(duck):
    """The path of a file with a run, which this process does not have open."""
    duck.mine("abc×3, ab, d", min_count=1)
    duck.connection.close()
    return duck.url


@contextmanager
def read_elsewhere(path):
    program = "import duckdb, sys; c = duckdb.connect(sys.argv[1], read_only=True); print(flush=True); input()"
    command = [sys.executable, "-c", program, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        assert other.stdout.readline()
        try:
            yield
        finally:
            other.communicate(b"\n")


def check_reading(db, folder):
    [run] = sqlassoc.runs(db)
    assert sqlassoc.load(db).n_rules == 9
    assert len(run.rows()) == len(run.frame()) == len(run.to_mlxtend()) == len(run.best()) == 9
    assert run.recommend(["a"], k=1)[0]["item"] == "b"
    assert run.explain("a", "b").antecedent
    assert sqlassoc.hit_rate(db, "assoc", "lines")["n_baskets"] == 4
    run.save(folder / "rules.csv")
    assert len((folder / "rules.csv").read_text().splitlines()) == 10


def test_reading_while_another_process_reads(file, tmp_path):
    with read_elsewhere(file):
        check_reading(file, tmp_path)
        sqlassoc.load(file).report(tmp_path / "report.html")
        with pytest.raises(sqlassoc.DatabaseError, match="Another process has"):
            sqlassoc.drop(file, "assoc")


@pytest.mark.parametrize("read_only", [True, False])
def test_reading_while_this_process_has_the_file_open(file, tmp_path, read_only):
    with duckdb.connect(file, read_only=read_only):
        check_reading(file, tmp_path)
        check_reading(f"duckdb:///{file}?access_mode=read_only", tmp_path)


def test_writing_while_this_process_reads_names_the_cause(file):
    refusal = pytest.raises(
        sqlassoc.DatabaseError, match=r"This process has .* Pass that connection"
    )
    with duckdb.connect(file, read_only=True), refusal:
        sqlassoc.drop(file, "assoc")


def test_a_writer_waits_for_a_reader_in_another_thread(file):
    with ThreadPoolExecutor(1) as pool:
        with connect(file, reads_only=True):
            started = threading.Event()
            dropping = pool.submit(lambda: (started.set(), sqlassoc.drop(file, "assoc")))
            started.wait()
            assert sqlassoc.load(file).n_rules == 9
        dropping.result()
    assert sqlassoc.runs(file) == []


def test_reading_a_file_without_write_permission(file):
    # Root may write any file. It gives that up once the code is loaded, which others may not reach.
    program = f"""if True:
        import os, sys, sqlassoc
        sqlassoc.load(sys.argv[1]).rows()
        if os.geteuid() == 0:
            os.setuid({NOBODY})
        print(len(sqlassoc.load(sys.argv[2]).rows()))"""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.chmod(folder, 0o755)
        copy = shutil.copy(file, folder)
        os.chmod(copy, 0o444)
        assert subprocess.check_output([sys.executable, "-c", program, file, copy]) == b"9\n"


def test_a_read_only_url_refuses_every_write(file):
    url = f"duckdb:///{file}?access_mode=READ_ONLY"
    for write in [
        lambda: sqlassoc.drop(url, "assoc"),
        lambda: sqlassoc.mine(url, "lines", **OPTIONS, name="other"),
        lambda: sqlassoc.evaluate(url, "assoc", "lines", into="other"),
        lambda: sqlassoc.compare(url),
        lambda: sqlassoc.install(url),
    ]:
        with pytest.raises(sqlassoc.OptionError, match="access_mode=read_only"):
            write()
    assert [run.name for run in sqlassoc.runs(url)] == ["assoc"]


@pytest.mark.parametrize("path", ["{file}", ":memory:"])
def test_a_urls_settings_hold(file, path):
    source = text("select 1 as basket, current_setting('threads') as item")
    run = sqlassoc.mine(
        f"duckdb:///{path.format(file=file)}?threads=7", source, **OPTIONS, name="t"
    )
    assert [row["items"] for row in run.rows("itemsets")] == [[7]]


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("duckdb:///{file}?read_only=true", "read_only"),
        ("duckdb:///{file}?threads=many", "db sets threads"),
        ("duckdb:///{file}?access_mode=readonly", "db sets access_mode"),
        ("duckdb:///{file}?threads=1&threads=2", "threads more than once"),
        ("duckdb:///{file}?nope=1&s3_secret_access_key=hunter2", "nope"),
        ("duckdb://shop.duckdb", "three slashes"),
    ],
)
def test_what_a_url_cannot_set_is_refused_by_name(file, url, message):
    with pytest.raises(sqlassoc.OptionError, match=message) as refusal:
        sqlassoc.drop(url.format(file=file), "assoc")
    assert "hunter2" not in str(refusal.value)
    assert sqlassoc.load(file).n_rules == 9


@pytest.mark.parametrize("damage", ["overwritten", "cut short"])
def test_a_corrupt_file_is_called_corrupt(file, damage):
    content, headers = Path(file).read_bytes(), 3 * 4096
    rest = b"x" * (len(content) - headers) if damage == "overwritten" else b"x"
    Path(file).write_bytes(content[:headers] + rest)
    with pytest.raises(sqlassoc.DatabaseError, match=r"^The file .* is corrupt"):
        sqlassoc.runs(file)
