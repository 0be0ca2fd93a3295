"""ONNX has no call syntax, so `onnx.Split(x, ...)` stands for a graph of one node, run by ONNX Runtime."""

from types import SimpleNamespace
from typing import Any

import numpy as np
import onnxruntime
from onnx import AttributeProto, helper, numpy_helper

onnxruntime.set_default_logger_severity(4)


def run_graph(
    kind: str,
    tensors: list[Any],
    constant: Any = None,
    outputs: int = 1,
    opset: int = 18,
    is_static: bool = False,
    sizes: Any = None,
    **attributes: int | None,
) -> Any:
    """Run a graph of one node. `constant` is an initializer, and only a static graph declares its shapes."""
    feed = {f"x{index}": tensor for index, tensor in enumerate(tensors)}
    constants = [] if constant is None else [numpy_helper.from_array(np.array(constant, np.int64), "list")]
    names = [f"y{index}" for index in range(outputs)]
    node = helper.make_node(kind, [*feed, *(each.name for each in constants)], names, **attributes)
    if sizes is not None:
        node.attribute.append(helper.make_attribute("split", sizes, attr_type=AttributeProto.INTS))
    sources = [
        helper.make_tensor_value_info(
            name, helper.np_dtype_to_tensor_dtype(tensor.dtype), tensor.shape if is_static else None
        )
        for name, tensor in feed.items()
    ]
    results = [helper.make_empty_tensor_value_info(name) for name in names]
    graph = helper.make_graph([node], kind, sources, results, constants)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)], ir_version=8)
    return onnxruntime.InferenceSession(model.SerializeToString()).run(None, feed)


def split_node(
    tensor: Any, opset: int = 18, split: Any = None, num_outputs: int | None = None, **attributes: int
) -> Any:
    outputs = max(len(split) if num_outputs is None else num_outputs, 1)
    if opset < 13:  # The sizes were an attribute then, and not an input.
        return run_graph(
            "Split", [tensor], outputs=outputs, opset=opset, is_static=True, sizes=split, **attributes
        )
    attribute = num_outputs if opset >= 18 else None
    return run_graph(
        "Split",
        [tensor],
        constant=split,
        outputs=outputs,
        opset=opset,
        is_static=True,
        num_outputs=attribute,
        **attributes,
    )


def split_to_sequence_node(tensor: Any, split: Any = None, **attributes: int) -> Any:
    return run_graph("SplitToSequence", [tensor], constant=split, is_static=True, **attributes)[0]


notation = SimpleNamespace(Split=split_node, SplitToSequence=split_to_sequence_node)
