"""ONNX has no call syntax, so `onnx.Split(x, ...)` stands for a graph of one node, run by ONNX Runtime."""

from types import SimpleNamespace
from typing import Any

import numpy as np
import onnxruntime
from onnx import helper, numpy_helper

onnxruntime.set_default_logger_severity(4)


def run_node(kind: str, tensor: Any, split: Any, outputs: int, opset: int, **attributes: int | None) -> Any:
    """Run a graph in which the input has a static shape and `split` is an initializer."""
    constants = [] if split is None else [numpy_helper.from_array(np.array(split, np.int64), "split")]
    names = [f"y{index}" for index in range(outputs)]
    node = helper.make_node(kind, ["x", *(constant.name for constant in constants)], names, **attributes)
    source = helper.make_tensor_value_info("x", helper.np_dtype_to_tensor_dtype(tensor.dtype), tensor.shape)
    results = [helper.make_empty_tensor_value_info(name) for name in names]
    graph = helper.make_graph([node], kind, [source], results, constants)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)], ir_version=8)
    return onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": tensor})


def split_node(
    tensor: Any, opset: int = 18, split: Any = None, num_outputs: int | None = None, **attributes: int
) -> Any:
    outputs = max(len(split) if num_outputs is None else num_outputs, 1)
    attribute = num_outputs if opset >= 18 else None
    return run_node("Split", tensor, split, outputs, opset, num_outputs=attribute, **attributes)


def split_to_sequence_node(tensor: Any, split: Any = None, **attributes: int) -> Any:
    return run_node("SplitToSequence", tensor, split, 1, 18, **attributes)[0]


notation = SimpleNamespace(Split=split_node, SplitToSequence=split_to_sequence_node)
