import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config


@pytest.fixture
def shell():
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.reset()
    shell.run_line_magic("reload_ext", "splitscope")
    shell.ex("import torch, numpy as np\nx = torch.ones(2, 12)\nmodel = torch.nn.Linear(12, 9)")
    return shell
