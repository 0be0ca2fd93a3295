import gc
import pickle
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import pytest
import torch
from torch import chunk as imported_chunk
from torch import nn

from engine import explain, piece_shapes, shapes
from splitscope import watch
from splitscope.patching import SPLIT_CALLS


class Attention(nn.Module):
    def __init__(self):
        super().__init__()
        self.qkv = nn.Linear(8, 24)

    def forward(self, x):
        q, k, v = self.qkv(x).chunk(3, dim=-1)
        return (q @ k.mT).softmax(-1) @ v


def test_repeats_are_one_entry_with_its_file_line_and_module():
    model = nn.Sequential(Attention(), Attention())
    with watch() as seen:
        model(torch.ones(2, 5, 8))
    [snippet] = seen.snippets
    assert (
        f"{__file__}:{Attention.forward.__code__.co_firstlineno + 1}, in Sequential.0 (Attention)" in snippet
    )
    assert snippet.endswith("q, k, v = tensor.chunk(3, dim=-1)")
    assert piece_shapes(snippet) == [[(2, 5, 8)] * 3]
    assert "2 times" in seen._repr_html_()


def test_a_module_is_named_by_where_it_stands_now():
    attention = Attention()
    for model, name in [
        (nn.Sequential(nn.Identity(), nn.Sequential(attention)), "Sequential.1.0 (Attention)"),
        (nn.Sequential(attention, nn.Identity()), "Sequential.0 (Attention)"),
        (attention, "Attention"),
    ]:
        with watch() as seen:
            model(torch.ones(2, 5, 8))
        assert f", in {name}\n" in seen.snippets[0]


def test_a_module_that_cannot_be_hashed_is_watched():
    @dataclass
    class Halves(nn.Module):
        def __post_init__(self):
            super().__init__()

        def forward(self, x):
            return x.chunk(2)

    with watch() as seen:
        Halves()(torch.ones(4))
    assert ", in Halves\n" in seen.snippets[0]


def test_every_call_and_form_of_argument_is_read_as_it_ran():
    x = torch.ones(4, 6, 2).permute(1, 0, 2)[:, 1:]
    calls = [
        lambda: x.split(4),
        lambda: torch.split(x, [1, 2], dim=1),
        lambda: torch.split(tensor=x, split_size_or_sections=torch.Size([2, 4])),
        lambda: torch.chunk(chunks=4, input=x),
        lambda: torch.Tensor.chunk(x, np.int64(2), -1),
        lambda: imported_chunk(x, 2),
        lambda: x.tensor_split(torch.tensor([1, 5])),
        lambda: x.split([torch.tensor(1), 5]),
        lambda: x.split_with_sizes((3, 3)),
        lambda: x.hsplit(3),
        lambda: torch.vsplit(x, [2]),
        lambda: x.dsplit(2),
        lambda: x.unbind(1),
        lambda: list(x),
        lambda: [x.narrow(0, 1, 2)],
        lambda: x.unsafe_chunk(2),
        lambda: torch.split_copy(x, 4),
    ]
    with watch() as seen:
        results = [call() for call in calls]
    for snippet, pieces in zip(seen.snippets, results, strict=True):
        [split] = explain(snippet)["splits"]
        assert [tuple(piece["shape"]) for piece in split["pieces"]["first"]] == shapes(pieces), snippet
        assert (tuple(split["input"]["strides"]), split["input"]["offset"]) == (x.stride(), 12)


@pytest.mark.parametrize(
    "call",
    [
        lambda: torch.ones(10).split([3, 3]),
        lambda: torch.ones(10).chunk(2, dim=1),
        lambda: torch.ones(10).chunk(2.0),
        lambda: torch.ones(10).chunk(2, along=0),
        lambda: torch.chunk(np.ones(4), 2),
        lambda: torch.tensor(1).unbind(),
    ],
)
def test_a_split_that_raised_shows_as_raising(call):
    with pytest.raises((RuntimeError, IndexError, TypeError)) as raised, watch() as seen:
        call()
    [snippet] = seen.snippets
    assert explain(snippet)["error"]["raises"] == raised.type.__name__
    assert f"Raised</strong> <code>{raised.type.__name__}" in seen._repr_html_()


def test_the_repeat_that_raised_is_kept():
    with watch() as seen:
        for length in (4, 5, 4):
            try:
                torch.ones(length).split([2, 2])
            except RuntimeError:
                continue
    [snippet] = seen.snippets
    assert explain(snippet)["status"] == "raises"


def test_a_repeat_with_too_few_pieces_to_unpack_shows_as_raising():
    with pytest.raises(ValueError, match="not enough values"), watch() as seen:
        for length in (6, 4):
            _q, _k, _v = torch.ones(length).chunk(3)
    assert explain(seen.snippets[0])["error"]["raises"] == "ValueError"


def test_two_calls_on_a_line_are_two_entries_and_printing_is_none():
    x = torch.ones(4, 4)
    with watch() as seen:
        x.chunk(2), x.split(1)
        repr(x)
    assert [snippet.splitlines()[-1] for snippet in seen.snippets] == ["x.chunk(2)", "x.split(1)"]


def test_results_and_gradients_are_unchanged():
    torch.manual_seed(0)
    model = nn.Sequential(Attention(), nn.TransformerEncoderLayer(8, 2, 16, batch_first=True)).eval()
    x = torch.randn(2, 5, 8, requires_grad=True)

    def results():
        with torch.no_grad():
            on_fast_path = model(x)
        return on_fast_path, *torch.autograd.grad(model(x).square().sum(), x), torch.get_rng_state()

    plain = results()
    with watch():
        watched = results()
    assert all(map(torch.equal, plain, watched))


def test_everything_is_restored_after_nested_watches_and_an_error():
    def state():
        calls = [vars(owner).get(name) for owner in (torch, torch.Tensor) for name in SPLIT_CALLS]
        return [id(value) for value in (*calls, imported_chunk, *sys.meta_path)]

    before = state()
    with pytest.raises(ZeroDivisionError), watch() as outer:
        with watch() as inner:
            torch.ones(2).chunk(2)
        torch.ones(2).split(1)
        raise ZeroDivisionError
    torch.ones(2).unbind()
    assert state() == before
    assert (len(inner.snippets), len(outer.snippets)) == (1, 2)


def test_a_module_imported_meanwhile_gets_the_original_back(tmp_path, monkeypatch):
    (tmp_path / "imports_split.py").write_text("from torch import split")
    monkeypatch.syspath_prepend(tmp_path)
    with watch():
        module = __import__("imports_split")
        saved = pickle.dumps(torch.chunk)
    assert module.split is torch.split
    assert pickle.loads(saved) is torch.chunk


def test_no_tensor_is_kept():
    x = torch.ones(4)
    reference = weakref.ref(x)
    with watch() as seen:
        torch.chunk(x, 2)
    del x
    gc.collect()
    assert reference() is None
    assert len(seen.snippets) == 1


def test_other_threads_are_watched():
    with watch() as seen, ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda x: x.chunk(2), [torch.ones(4)] * 50))
    assert "50 times" in seen._repr_html_()


def swap_halves(x):
    left, right = torch.chunk(x, 2)
    return torch.cat([right, torch.split(left, 1)[0], left.narrow(0, 1, 1)])


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(
    "transform",
    [
        torch.jit.script,
        lambda function: torch.jit.trace(function, torch.ones(4)),
        lambda function: torch.compile(function, backend="eager", fullgraph=True),
        lambda function: lambda x: torch.vmap(function)(x[None])[0],
    ],
)
def test_compilers_still_work(transform):
    with watch():
        assert transform(swap_halves)(torch.arange(4.0)).tolist() == [2, 3, 0, 1]
    assert transform(swap_halves)(torch.arange(4.0)).tolist() == [2, 3, 0, 1]


def test_a_subclass_still_finds_its_overrides():
    overrides = {torch.Tensor.chunk: "method", torch.chunk: "function", torch.split: "split"}

    class Custom(torch.Tensor):
        @classmethod
        def __torch_function__(cls, function, types, arguments=(), keywords=None):
            return overrides[function]

    x = torch.ones(2).as_subclass(Custom)
    with watch() as seen:
        assert (x.chunk(2), torch.chunk(x, 2), torch.split(x, 1)) == ("method", "function", "split")
    assert "3 more cannot be drawn" in seen.summary


def test_a_file_name_stays_text(tmp_path):
    with watch() as seen:
        exec(compile("torch.ones(4).chunk(2)", "<img src=x>\ntorch.ones(1).split(0)\udcff", "exec"))
    seen.save(tmp_path / "seen.html")
    assert "<img src=x>" not in (tmp_path / "seen.html").read_text(encoding="utf-8")
    assert piece_shapes(seen.snippets[0]) == [[(2,), (2,)]]
