"""Running dbt on a copy of the example project, which installs us from git.

SQLASSOC_DBT_PYTHON picks the Python whose dbt is run, to test another release of it.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest
from sqlalchemy import make_url

from tests import reach
from tests.generated import ROOT

EXAMPLE = ROOT / "examples/dbt"
OPTIONS = {"basket": "basket", "item": "item", "min_count": 1}
PYTHON = os.environ.get("SQLASSOC_DBT_PYTHON", sys.executable)


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The example after `dbt deps`, from a repository of the working tree's files."""
    package, project = tmp_path_factory.mktemp("package"), tmp_path_factory.mktemp("project")
    files = subprocess.check_output(
        ["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True
    )
    for name in filter(lambda name: (ROOT / name).is_file(), files.splitlines()):
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, package / name)
    for command in [
        "init -qb main",
        "add -A",
        "-c user.name=test -c user.email=test@example.com commit -qm files",
    ]:
        subprocess.run(["git", *command.split()], cwd=package, check=True)
    shutil.copytree(package / "examples/dbt", project, dirs_exist_ok=True)
    (project / "packages.yml").write_text(
        json.dumps({"packages": [{"git": package.as_uri(), "revision": "main"}]})
    )
    command = [PYTHON, "-c", "from dbt.cli.main import cli; cli()", "deps", "--quiet"]
    subprocess.run(command, cwd=project, env=os.environ | {"DO_NOT_TRACK": "1"}, check=True)
    return project


@pytest.fixture(scope="session")
def dbt(installed, tmp_path_factory):
    """Runs a command in a folder. Gives its exit status and its output."""
    folder = tmp_path_factory.mktemp("dbt")
    warm = shutil.copytree(installed, folder / "project")
    command = [PYTHON, "-P", ROOT / "tests/dbt_server.py", warm, reach.own_file()]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as server:

        def run(project, arguments):
            request = [str(project), [*arguments, "--no-use-colors"], str(folder / "output")]
            print(json.dumps(request), file=server.stdin, flush=True)
            return int(server.stdout.readline()), (folder / "output").read_text()

        yield run


class Project:
    def __init__(self, db, folder, dbt):
        self.db, self.folder, self._dbt = db, Path(folder), dbt
        output = {"type": "duckdb", "path": db.url}
        if db.engine == "postgres":
            url = make_url(db.url)
            output = {
                "type": "postgres",
                "host": url.query["host"],
                "port": 5432,
                "user": "postgres",
            }
            output |= {"password": "", "dbname": url.database, "schema": "public"}
        output["threads"] = 4
        profile = {"target": "test", "outputs": {"test": output, "dev": output | {"schema": "dev"}}}
        (folder / "profiles.yml").write_text(json.dumps({"demo_shop": profile}))

    def write(self, name, text):
        (self.folder / "models" / name).write_text(text)

    def model(self, name, options=OPTIONS, source="lines", **config):
        config = {"materialized": "association_rules", "meta": {"sqlassoc": options}, **config}
        self.write(f"{name}.sql", f"{{{{ config(**{config!r}) }}}}\nselect * from {source}")

    def __call__(self, *arguments, fails=False):
        with self.db.released():
            status, output = self._dbt(self.folder, arguments)
        assert bool(status) == fails, output
        return output


@pytest.fixture
def example(db, installed, dbt, tmp_path):
    return Project(db, shutil.copytree(installed, tmp_path / "project"), dbt)


@pytest.fixture
def project(example):
    for model in (example.folder / "models").iterdir():
        model.unlink()
    return example


def messages(project):
    """Each node's status and message in the last invocation, by its name."""
    results = json.loads((project.folder / "target/run_results.json").read_text())["results"]
    return {r["unique_id"].split(".", 2)[2]: f"{r['status']}: {r['message']}" for r in results}
