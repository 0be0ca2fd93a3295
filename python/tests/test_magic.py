import pytest
from IPython.core.error import UsageError
from IPython.utils.capture import capture_output

from engine import explain, piece_shapes


def drawn(shell, cell, line=""):
    with capture_output() as captured:
        shell.run_cell_magic("splitscope", line, cell)
    [output] = captured.outputs
    assert "<split-scope" in output.data["text/html"]
    return output.data["text/plain"]


def test_the_cell_runs_and_is_drawn_with_what_it_started_from(shell):
    shell.ex("n = 3\nunused = 77")
    snippet = drawn(shell, "x = x.reshape(4, 6)\nn += 1\nparts = x.chunk(n)")
    assert len(shell.user_ns["parts"]) == 4
    assert piece_shapes(snippet) == [[(1, 6)] * 4]
    assert "unused" not in snippet
    assert not any("splitscope" in name for name in shell.user_ns)


def test_the_last_expression_is_the_result(shell):
    with capture_output():
        assert shell.run_cell_magic("splitscope", "", "len(x.chunk(2))") == 2


@pytest.mark.parametrize(
    "cell",
    [
        "q, k, v = model(x).chunk(3, -1)",
        "x = model(x)\nx.chunk(3, -1)",
        "x = model(\n    x,  # the input\n)\nx.chunk(3, -1)",
        "x, n = next(iter(loader))\nx.chunk(n, -1)",
        "out = predict(x)\nout.logits.chunk(out.count, -1)",
        "y = torch.special.erfcx(model(x))\ny.chunk(3, -1)",
        "%time y = 1\nmatch 1:\n    case 1:\n        model(x).chunk(3, -1)",
    ],
)
def test_shapes_that_only_running_can_tell(shell, cell):
    shell.ex("loader = iter([(torch.ones(2, 9), 3)])")
    shell.ex("predict = lambda x: type('Output', (), {'logits': model(x), 'count': 3})()")
    assert piece_shapes(drawn(shell, cell)) == [[(2, 3)] * 3]


@pytest.mark.parametrize(
    "cell",
    [
        "x = shorten(x)\nx = shorten(x)\nx.chunk(2, -1)",
        "for _ in range(2):\n    x = shorten(x)\nx.chunk(2, -1)",
        "for y in batches():\n    y.chunk(2, -1)",
    ],
)
def test_a_shape_that_may_be_stale_is_not_given(shell, cell):
    shell.ex("y = torch.ones(5)\nshorten = lambda x: x[:, 1:]\nbatches = lambda: [x]")
    assert explain(drawn(shell, cell))["status"] == "needs"


def test_imports_of_earlier_cells_count(shell):
    shell.ex("import torch as T\nfrom numpy import split\na = np.ones(4)")
    assert piece_shapes(drawn(shell, "T.split(x, 1)\nsplit(a, 4)")) == [[(1, 12)] * 2, [(1,)] * 4]


def test_a_function_in_the_cell_sees_the_notebook(shell):
    shell.ex("n = 3")
    assert piece_shapes(drawn(shell, "def cut(t):\n    return t.chunk(n, 1)\nparts = cut(x)")) == [
        [(2, 4)] * 3
    ]


def test_a_cell_that_raises_is_drawn_and_still_raises(shell):
    with capture_output() as captured, pytest.raises(RuntimeError):
        shell.run_cell_magic("splitscope", "", "x.split([5, 5], 1)")
    assert explain(captured.outputs[0].data["text/plain"])["error"]["raises"] == "RuntimeError"


def test_a_traceback_names_the_cell_and_none_of_our_files(shell):
    count = shell.execution_count
    with capture_output() as captured:
        shell.run_cell("%%splitscope\nx.split([5, 5], 1)", store_history=True)
    assert captured.stdout.count(f"In[{count}]") == 2
    assert "magic.py" not in captured.stdout
    assert "cell.py" not in captured.stdout


def test_values_and_strings_are_sent_only_when_asked_for(shell):
    shell.ex("token = 'private'\nat = torch.tensor([7, 11])")
    cell = "len(token)\nx.tensor_split(at, 1)"
    assert "private" not in drawn(shell, cell)
    assert "are unknown" in explain(drawn(shell, cell))["error"]["message"]
    assert piece_shapes(drawn(shell, cell, "--values at")) == [[(2, 7), (2, 4), (2, 1)]]


@pytest.mark.parametrize("line", ["--values", "--values missing", "--other"])
def test_a_wrong_option_runs_nothing(shell, line):
    with pytest.raises(UsageError):
        shell.run_cell_magic("splitscope", line, "ran = x")
    assert "ran" not in shell.user_ns


def figures_from(shell, cell):
    with capture_output() as captured:
        shell.run_cell(f"from splitscope import watch\n{cell}", store_history=True)
    return [output.data["text/html"] for output in captured.outputs]


def test_a_watch_whose_error_ends_the_cell_is_drawn_once(shell):
    count = shell.execution_count
    [html] = figures_from(shell, "with watch() as seen:\n    x.split([5, 5], 1)\nseen")
    assert f"In[{count}], line 3" in html
    assert "Raised" in html
    assert figures_from(shell, "1 / 0") == []


def test_a_watch_whose_error_is_caught_draws_nothing_by_itself(shell):
    cell = "try:\n    with watch():\n        x.split([5, 5], 1)\nexcept RuntimeError:\n    caught = True"
    assert figures_from(shell, cell) == []
    assert shell.user_ns["caught"]
