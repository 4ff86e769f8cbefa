"""Checks that the whole suite reaches every macro. Each process notes those that it has called."""

import os
import re
import shutil
import tempfile
from pathlib import Path

from sqlassoc.macros import data_folder, macros_for

FOLDER = "SQLASSOC_REACHED"  # the variable by which the workers find it


def begin():
    if FOLDER not in os.environ:
        os.environ[FOLDER] = tempfile.mkdtemp(prefix="sqlassoc-reached-")


def own_file():
    return Path(os.environ[FOLDER], str(os.getpid()))


def note_own_calls():
    with own_file().open("a") as file:
        for engine in ("duckdb", "postgres", "spark"):
            file.writelines(f"{name}\n" for name in vars(macros_for(engine)))


def end(with_spark):
    """Give the macros that no process has called. Spark's own count only if all its tests ran."""
    folder = Path(os.environ.pop(FOLDER))
    reached = {name for file in folder.iterdir() for name in file.read_text().split()}
    shutil.rmtree(folder)
    files = data_folder("sql").rglob("*.sql")
    source = "".join(f.read_text() for f in files if with_spark or f.parent.name != "spark")
    return sorted(set(re.findall(r"{% macro (\w+)", source)) - reached)
