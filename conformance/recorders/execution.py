"""Runs a snippet in the real framework and describes what comes back."""

import ast
import os
from importlib import import_module
from typing import Any

import numpy as np

Json = dict[str, Any]

ALIASES = {
    "torch": {"torch": "torch"},
    "numpy": {"np": "numpy"},
    "jax": {"jax": "jax", "jnp": "jax.numpy"},
    "tensorflow": {"tf": "tensorflow"},
    "mlx": {"mx": "mlx.core"},
    "keras": {"keras": "keras"},
    "tinygrad": {"tinygrad": "tinygrad"},
    "onnx": {"np": "numpy"},
}


def starting_scope(framework: str, with_aliases: bool) -> dict[str, Any]:
    os.environ.setdefault("KERAS_BACKEND", "tensorflow")
    scope = {alias: import_module(name) for alias, name in ALIASES[framework].items() if with_aliases}
    if framework == "onnx":
        scope["onnx"] = import_module("onnx_notation").notation
    return scope


def owner_of(array: Any) -> Any:
    return array if array.base is None else owner_of(array.base)


def as_array(piece: Any) -> Any:
    # tinygrad's emulator gives its values without a C compiler.
    is_tinygrad = type(piece).__module__ == "tinygrad.tensor"
    return piece.clone("PYTHON").numpy() if is_tinygrad else np.asarray(piece)


def describe_values(piece: Any) -> Json:
    array = as_array(piece)
    return {"shape": list(array.shape), "values": array.ravel().tolist()}


def is_subset(piece: Any) -> bool:
    return hasattr(piece, "dataset")


def describe_subset(subset: Any) -> Json:
    """`random_split` picks its rows at random, so only how many it picks can be compared."""
    return {"shape": [len(subset), *getattr(subset.dataset, "shape", ())[1:]]}


def describe_layout(framework: str, piece: Any, whole: Any) -> Json:
    if framework == "torch":
        view = piece.untyped_storage() is whole.untyped_storage()
        offset, strides, contiguous = piece.storage_offset(), list(piece.stride()), piece.is_contiguous()
    elif framework == "numpy":
        array = np.asarray(piece)
        view = owner_of(piece) is owner_of(whole)
        offset = (array.ctypes.data - owner_of(whole).ctypes.data) // whole.itemsize
        strides, contiguous = [stride // whole.itemsize for stride in array.strides], array.flags.c_contiguous
    else:
        return {}
    place = {"offset": offset, "strides": strides} if view and 0 not in piece.shape else {}
    return {"view": view, **place, "contiguous": contiguous}


def as_pieces(result: Any) -> list[Any]:
    return list(result) if isinstance(result, (list, tuple)) else [result]


def execute_case(framework: str, source: str) -> Json:
    """Run a corpus snippet, given the usual aliases. Only its last line is allowed to raise."""
    scope = starting_scope(framework, with_aliases=True)
    setup, call = source.rsplit("\n", 1)
    exec(setup, scope)
    try:
        pieces = as_pieces(eval(call, scope))
    except Exception as error:
        return {"raises": type(error).__name__}
    if any(map(is_subset, pieces)):
        return {"pieces": [describe_subset(piece) for piece in pieces]}
    return {
        "pieces": [describe_values(piece) | describe_layout(framework, piece, scope["x"]) for piece in pieces]
    }


def execute_whole(framework: str, source: str) -> Json:
    """Run a snippet that brings its own imports. Its last statement is the split, assigned or not."""
    scope = starting_scope(framework, with_aliases=False)
    try:
        *setup, last = ast.parse(source).body
        assert isinstance(last, (ast.Assign, ast.Expr))
        exec("\n".join(map(ast.unparse, setup)), scope)
        pieces = as_pieces(eval(ast.unparse(last.value), scope))
        exec(ast.unparse(last), scope)  # so that a wrong unpacking raises too
        describe = describe_subset if any(map(is_subset, pieces)) else describe_values
        return {"pieces": [describe(piece) for piece in pieces]}
    except Exception as error:
        return {"raises": type(error).__name__, "message": str(error)}
