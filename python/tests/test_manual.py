"""Runs the notebook cells and the commands that the docs show."""

import os
import re
import subprocess

import pytest
from IPython.utils.capture import capture_output

from engine import ROOT, piece_shapes


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, flags=re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", ["from-python.md", "embedding.md"])
def test_each_cell_draws_a_split(shell, page):
    cells = [code for code in blocks(page, "python") if re.search(r"splitscope\.\w+\(|%%splitscope", code)]
    assert cells
    shell.ex("model = lambda x: x.chunk(2)[0]")
    for cell in cells:
        with capture_output() as captured:
            run = shell.run_cell(cell)
        run.raise_error()
        text = repr(run.result) if run.result else captured.outputs[0].data["text/plain"]
        last_snippet = text.split("\n\n")[-1]
        assert piece_shapes(last_snippet), cell


def test_each_command_writes_its_page(tmp_path):
    [commands] = [code for code in blocks("from-python.md", "sh") if "-m splitscope" in code]
    (tmp_path / "train.py").write_text("import torch\ntorch.ones(4).chunk(2)")
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "python")}
    subprocess.run(["sh", "-ec", commands], cwd=tmp_path, env=environment, check=True)
    for name in ("train.splitscope.html", "splits.html"):
        assert "1 PyTorch split ran." in (tmp_path / name).read_text(encoding="utf-8")
