"""Runs dbt commands, each in a process of its own that is forked from one that has loaded dbt.

Importing dbt and parsing the macros would otherwise take most of each command. A request is a line
of JSON on standard input: the folder, the arguments, and a file for the output. The answer is a
line with the exit status. Each macro of ours that a command calls is added to the file `reached`.
"""

import json
import os
import signal
import sys

LONGEST_SECONDS = 120

sys.modules["sqlassoc"] = None  # dbt must not need our Python package
os.environ["DO_NOT_TRACK"] = "1"


def warm_up(project):
    """Without DuckDB or dbt's static parser: each starts threads that a fork would wait for in vain."""
    from dbt.cli.main import dbtRunner
    from dbt_common.clients.jinja import template_cache
    from dbt_common.tests import enable_test_caching

    enable_test_caching()
    os.chdir(project)
    unused = {"host": "", "port": 0, "user": "", "password": "", "dbname": "shop", "schema": "shop"}
    profile = {"target": "warm", "outputs": {"warm": {"type": "postgres", **unused}}}
    with open("profiles.yml", "w") as file:
        json.dump({"demo_shop": profile}, file)
    arguments = ["parse", "--quiet", "--no-write-json", "--log-level-file", "none"]
    manifest = dbtRunner().invoke([*arguments, "--no-static-parser"]).result
    for macro in manifest.macros.values():
        if macro.package_name == "sqlassoc":
            template_cache.get_node_template(macro)
    assert "duckdb" not in sys.modules


def run(folder, arguments, output, reached):
    from dbt.cli.main import cli
    from dbt_common.clients.jinja import CallableMacroGenerator

    called, call = set(), CallableMacroGenerator.call_macro

    def watched(generator, *given, **named):
        called.add(generator.macro.name)
        return call(generator, *given, **named)

    CallableMacroGenerator.call_macro = watched
    os.chdir(folder)
    with open(output, "w") as file:
        os.dup2(file.fileno(), sys.stdout.fileno())
        os.dup2(file.fileno(), sys.stderr.fileno())
    try:
        cli(arguments)
    except SystemExit as ending:
        return ending.code or 0
    finally:
        sys.stdout.flush()
        with open(reached, "a") as file:
            file.writelines(f"{name}\n" for name in called)


if __name__ == "__main__":
    project, reached = sys.argv[1:]
    warm_up(project)
    for line in sys.stdin:
        if not (child := os.fork()):
            status = 1
            signal.alarm(LONGEST_SECONDS)
            try:
                status = run(*json.loads(line), reached)
            finally:
                os._exit(status)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
