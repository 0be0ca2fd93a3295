"""The package as a wheel, installed away from the checkout, and its command."""

import os
import shutil
import subprocess
import sys

import pytest

from engine import ROOT

TRAIN = """
import os, sys
assert "torch" not in sys.modules
import beside
from torch import chunk, ones
print(__name__, *sys.argv[1:])
os.chdir("..")
chunk(ones(4), 2)
ones(10).split([3, 3])
"""


def python(*arguments, cwd, path=""):
    environment = {**os.environ, "PYTHONPATH": str(path)}
    return subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=environment, capture_output=True, text=True
    )


def copy_of_source(checkout):
    leftovers = shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "__pycache__")
    return shutil.copytree(ROOT / "python", checkout / "python", ignore=leftovers)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """`build` makes the wheel from the source distribution, so both must carry the element."""
    checkout, site = tmp_path_factory.mktemp("checkout"), tmp_path_factory.mktemp("site")
    source = copy_of_source(checkout)
    (checkout / "dist").mkdir()
    shutil.copy(ROOT / "dist/splitscope.js", checkout / "dist")
    built = python("-m", "build", "--no-isolation", cwd=source)
    assert built.returncode == 0, built.stderr
    [wheel] = source.glob("dist/*.whl")
    installed = python("-m", "pip", "install", "--no-index", "--target", site, wheel, cwd=site)
    assert installed.returncode == 0, installed.stderr
    shutil.rmtree(checkout)
    return site


def test_a_crash_still_writes_the_page(site, tmp_path):
    (tmp_path / "code").mkdir()
    (tmp_path / "code/train.py").write_text(TRAIN)
    (tmp_path / "code/beside.py").touch()
    run = python("-m", "splitscope", "code/train.py", "-o", "--help", cwd=tmp_path, path=site)
    assert (run.returncode, run.stdout) == (1, "__main__ -o --help\n")
    *crash, last_line = run.stderr.splitlines()
    assert crash == python("code/train.py", cwd=tmp_path).stderr.splitlines()
    assert crash[-1].startswith("RuntimeError: split_with_sizes")
    assert last_line.startswith("splitscope: 2 PyTorch splits ran, and 1 raised.")
    page = (tmp_path / "train.splitscope.html").read_text(encoding="utf-8")
    assert page.count("<section>") == 2
    assert page.index("<code>ones(10).split([3, 3])</code>") < page.index("<code>chunk(ones(4), 2)</code>")
    assert "customElements" in page
    assert (site / "splitscope/py.typed").exists()


def test_the_exit_status_is_the_scripts(site, tmp_path):
    (tmp_path / "stop.py").write_text("raise SystemExit(7)")
    assert python("-m", "splitscope", "-o", "out.html", "stop.py", cwd=tmp_path, path=site).returncode == 7
    assert "No PyTorch split ran." in (tmp_path / "out.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.py"], "There is no file missing.py"),
        (["run.ipynb"], "is a notebook"),
        (["-o", "run.py", "run.py"], "would overwrite"),
        (["-o", "no/out.html", "run.py"], "cannot be written"),
    ],
)
def test_a_wrong_command_line_runs_nothing(site, tmp_path, arguments, message):
    for name in ("run.py", "run.ipynb"):
        (tmp_path / name).write_text("print('ran')")
    run = python("-m", "splitscope", *arguments, cwd=tmp_path, path=site)
    assert (run.returncode, run.stdout) == (2, "")
    assert message in run.stderr


def test_no_wheel_is_built_without_the_element(tmp_path):
    built = python("-m", "build", "--no-isolation", "--wheel", cwd=copy_of_source(tmp_path))
    assert built.returncode != 0
    assert "npm run build" in built.stdout + built.stderr
    assert not list(tmp_path.rglob("*.whl"))
