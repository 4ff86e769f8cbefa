"""The wheel and the git URL install outside the checkout, and run the main job."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_install(route, tmp_path):
    requirement = f"git+{ROOT.as_uri()}"
    if route == "wheel":  # by way of the sdist, so that it is tested too
        run(sys.executable, "-m", "build", "--outdir", tmp_path, cwd=ROOT)
        [requirement] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run("env/bin/pip", "install", "--no-compile", requirement, cwd=tmp_path)
    assert "Why confidence misleads" in run("env/bin/sqlassoc", "demo", cwd=tmp_path)
