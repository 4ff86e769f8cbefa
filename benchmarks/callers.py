"""Makes the same calls through Python, the command line and dbt, and gives each one's seconds.

A call reads the table `sales`, and stores `<caller>_<its name>`. One that fails is left out.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import sqlassoc

ROOT, PROGRAMS = Path(__file__).parent.parent, Path(sys.executable).parent


class Place(NamedTuple):
    db: str
    connect: Callable
    dbt_profile: dict


class Call(NamedTuple):
    operation: str
    options: dict

    def arguments(self, caller, name):
        """Give the positional arguments after `db`, and the options."""
        if self.operation in ("evaluate", "recommend"):
            return [f"{caller}_plain", "sales"], self.options | {"into": f"{caller}_{name}"}
        return ["sales"], self.options | {"name": f"{caller}_{name}"}


def through_python(place, calls):
    sqlassoc.mine(place.db, "sales", **calls["plain"].options)  # loads the macros
    seconds = {}
    for name, call in calls.items():
        arguments, options = call.arguments("python", name)
        started = time.perf_counter()
        with suppress(sqlassoc.Error):
            getattr(sqlassoc, call.operation)(place.db, *arguments, **options)
            seconds[name] = time.perf_counter() - started
    return seconds


def through_cli(place, calls):
    seconds = {}
    for name, call in calls.items():
        arguments, options = call.arguments("cli", name)
        flags = [
            f"--{option.replace('_', '-')}" + ("" if value is True else f"={value}")
            for option, value in options.items()
        ]
        command = [PROGRAMS / "sqlassoc", call.operation, place.db, *arguments, *flags]
        started = time.perf_counter()
        if subprocess.run(command, capture_output=True, check=False).returncode == 0:
            seconds[name] = time.perf_counter() - started
    return seconds


def dbt_model(call):
    if call.operation == "mine":
        config = {"materialized": "association_rules", "meta": {"sqlassoc": call.options}}
        return f"{{{{ config(**{config}) }}}} select * from sales"
    relation = ', "adjusted"' if call.operation == "evaluate" and call.options else ""
    macro = f'sqlassoc.{call.operation}(ref("dbt_plain"), "sales"{relation}, **{call.options})'
    return f'{{{{ config(materialized="table") }}}} {{{{ {macro} }}}}'


def through_dbt(place, calls):
    """Each model's own time, without dbt's start."""
    with tempfile.TemporaryDirectory() as folder:
        files = {
            "dbt_project.yml": json.dumps({"name": "timed", "profile": "timed"}),
            "packages.yml": json.dumps({"packages": [{"local": str(ROOT)}]}),
            "profiles.yml": json.dumps(
                {"timed": {"target": "a", "outputs": {"a": place.dbt_profile | {"threads": 1}}}}
            ),
            **{f"models/dbt_{name}.sql": dbt_model(call) for name, call in calls.items()},
        }
        Path(folder, "models").mkdir()
        for name, text in files.items():
            Path(folder, name).write_text(text)
        for command in ("deps", "run"):
            arguments = [PROGRAMS / "dbt", "--no-send-anonymous-usage-stats", command]
            subprocess.run(arguments, cwd=folder, capture_output=True, check=False)
        results = json.loads(Path(folder, "target/run_results.json").read_text())["results"]
    return {
        result["unique_id"].rpartition(".dbt_")[2]: result["execution_time"]
        for result in results
        if result["status"] == "success"
    }


CALLERS = {"python": through_python, "cli": through_cli, "dbt": through_dbt}
