"""Runs a whole snippet, watching its splits: the last that succeeded, and where the snippet stops."""

import ast
import contextlib
import io
import math
import re
import textwrap
import traceback
import warnings
from collections.abc import Callable
from typing import Any

from execution import Json, as_array, as_pieces, describe_layout, describe_subset, describe_values, is_subset

FILENAME = "<snippet>"
SPLIT_NAMES = {
    *("split", "tensor_split", "array_split", "hsplit", "vsplit", "dsplit", "split_with_sizes", "chunk"),
    *("unbind", "unstack", "unpack", "narrow", "random_split"),
    *("unsafe_split", "unsafe_split_with_sizes", "unsafe_chunk"),
    *("split_copy", "split_with_sizes_copy", "unbind_copy", "narrow_copy"),
}
PROMPT = re.compile(r"(>>>|\.\.\.|In \[\d+\]:| +\.\.\.:)( |$)")
MAX_VALUES = 240


def runnable(source: str) -> str:
    """The code in a paste, on the same lines: without prompts, their output, fences or a common indent."""
    lines = ["" if line.startswith("```") else line for line in source.splitlines()]
    prompts = [PROMPT.match(line) for line in lines]
    if any(prompts):
        lines = [line[prompt.end() :] if prompt else "" for line, prompt in zip(lines, prompts, strict=True)]
    return textwrap.dedent("\n".join(lines))


class WrapSplits(ast.NodeTransformer):
    """Turns `f(...)` into `watch(f)(...)` wherever `f` is named like a split."""

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        if ast.unparse(node.func).rsplit(".", 1)[-1] in SPLIT_NAMES:
            node.func = ast.copy_location(ast.Call(ast.Name("__watch__", ast.Load()), [node.func], []), node)
        return node


def describe(framework: str, piece: Any, whole: Any, with_values: bool) -> Json:
    # tinygrad calls its dtypes `int` and `half`, so theirs is read from the array.
    named = as_array(piece) if framework == "tinygrad" else piece
    dtype = re.findall(r"bool|object|b?float\d+|u?int\d+", str(named.dtype))[0]
    described: Json = {"shape": list(piece.shape), "dtype": dtype}
    if framework == "torch":
        piece = piece.detach()
    # NumPy, through which the rest is read, has no bfloat16. Objects are no numbers.
    if dtype in ("bfloat16", "object"):
        return described
    values = describe_values(piece)["values"]
    if with_values and all(abs(value) < 2**53 for value in values):
        described["values"] = [int(value) if dtype == "bool" else value for value in values]
    # How a table lies in memory is pandas' own affair.
    has_layout = hasattr(whole, "shape") and not hasattr(whole, "iloc")
    return described | (describe_layout(framework, piece, whole) if has_layout else {})


def watch_snippet(
    framework: str, source: str, scope: dict[str, Any], with_values: bool, splits: list[Any] | None = None
) -> Json:
    """`splits` gathers the pieces of every split, where the last is not enough."""
    outcome: Json = {}

    def watch(function: Callable[..., Any]) -> Callable[..., Any]:
        def watched(*arguments: Any, **keywords: Any) -> Any:
            result = function(*arguments, **keywords)
            whole = getattr(function, "__self__", None)
            if not hasattr(whole, "shape"):
                whole = next(iter([*arguments, *keywords.values()]), None)
            pieces = as_pieces(result)
            is_key = "random" in (getattr(function, "__module__", None) or "")
            if any(map(is_subset, pieces)):
                outcome["pieces"] = [describe_subset(piece) for piece in pieces]
            elif not is_key and all(hasattr(piece, "shape") for piece in pieces):
                small = sum(math.prod(piece.shape) for piece in pieces) <= MAX_VALUES
                outcome["pieces"] = [
                    describe(framework, piece, whole, with_values and small) for piece in pieces
                ]
                if splits is not None:
                    splits.append(outcome["pieces"])
            return result

        return watched

    tree = ast.fix_missing_locations(WrapSplits().visit(ast.parse(runnable(source))))
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            exec(compile(tree, FILENAME, "exec"), scope | {"__watch__": watch})
    except Exception as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILENAME]
        outcome |= {"raises": type(error).__name__, "line": frames[-1].lineno}
    return outcome
