"""A throwaway PostgreSQL server with stock settings, on a Unix socket."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path


def find_programs():
    """The folder that holds initdb, or None. SQLASSOC_POSTGRES_BIN picks one."""
    if chosen := os.environ.get("SQLASSOC_POSTGRES_BIN"):
        return Path(chosen)
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


class Server:
    def __init__(self, folder):
        self.folder = folder
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None

    def url(self, database="postgres", user="postgres"):
        return f"postgresql://{user}@/{database}?host={self.folder}"

    def run(self, program, *arguments):
        command = [find_programs() / program, *arguments]
        return subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, capture_output=True, text=True
        ).stdout

    def start(self, *settings):
        options = " ".join(f"-c {s}" for s in ["listen_addresses=", *settings])
        self.run("pg_ctl", "-D", "data", "-l", "log", "-o", f"-k {self.folder} {options}", "start")

    def stop(self):
        self.run("pg_ctl", "-D", "data", "-m", "immediate", "stop")


@contextmanager
def postgres_server(*settings):
    with tempfile.TemporaryDirectory(prefix="sqlassoc-pg-", dir="/tmp") as folder:
        server = Server(folder)
        if server.user:
            shutil.chown(folder, server.user)
        server.run(
            "initdb",
            "-D",
            "data",
            "-U",
            "postgres",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--locale=C",
            "-N",
        )
        server.start(*settings)
        try:
            yield server
        finally:
            server.stop()
