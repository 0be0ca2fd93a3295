"""What is known of a tensor without reading its values, and how a snippet says it."""

from dataclasses import dataclass
from typing import Any

from .frameworks import NUMPY, TORCH, Framework, framework_of
from .strides import Layout, Lengths, View, row_major_strides, view_with

DTYPES = frozenset(
    ["bool", "float16", "bfloat16", "float32", "float64"]
    + [f"{kind}{bits}" for kind in ("int", "uint") for bits in (8, 16, 32, 64)]
)
"""Those that a snippet can name."""

ASSUMED_DTYPE = "float32"

TorchState = tuple[Lengths, Lengths, int, object]
"""A dense PyTorch tensor's shape, strides, offset and dtype, as it gives them."""


@dataclass(frozen=True)
class TensorFacts:
    framework: Framework
    shape: tuple[int | None, ...]
    dtype: str
    is_contiguous: bool
    """True also where the framework does not tell."""
    unusual_layout: Layout | None
    """Set for a PyTorch tensor whose strides or offset are not those of a new tensor."""

    @property
    def view(self) -> View | None:
        return view_with(self.unusual_layout) if self.unusual_layout else None

    @property
    def written_dtype(self) -> str:
        return self.dtype if self.dtype in DTYPES else ASSUMED_DTYPE

    def as_shape(self) -> str:
        """As in `(2, 12) float32`. A snippet marks the layout of such a tensor as assumed."""
        return f"{str(self.shape).replace('None', '?')} {self.written_dtype}"

    def as_expression(self) -> str | None:
        """A call that makes one like it, of unknown values. None if it would misstate the shape or layout."""
        view = self.view
        if None in self.shape or not (view or self.is_contiguous):
            return None
        shape, steps = (view.base_shape, view.steps) if view else (self.shape, "")
        dtype = f"{self.framework.alias}.{self.written_dtype}"
        if self.framework not in (TORCH, NUMPY):
            # Their own `empty` gives zeros, which would be drawn as the values.
            return f"{self.framework.from_data}(np.empty({shape}), dtype={dtype})"
        return f"{self.framework.alias}.empty({shape}, dtype={dtype}){steps}"


def tensor_facts(value: object) -> TensorFacts | None:
    """None for anything but a dense tensor of known rank."""
    value_type: type = type(value)
    framework = framework_of(value_type)
    try:
        return _read_facts(value, framework) if framework else None
    except (ValueError, RuntimeError):
        # A TensorFlow tensor of unknown rank, or the weight of a lazy PyTorch layer.
        return None


def _read_facts(tensor: Any, framework: Framework) -> TensorFacts | None:
    if framework is TORCH:
        is_dense = not tensor.is_nested and str(tensor.layout) == "torch.strided"
        return torch_facts(*torch_state(tensor)) if is_dense else None
    shape = tuple(None if length is None else int(length) for length in tensor.shape)
    is_contiguous = framework is not NUMPY or tensor.flags.c_contiguous
    return TensorFacts(framework, shape, _name_of(tensor.dtype), is_contiguous, None)


def torch_state(tensor: Any) -> TorchState:
    return tensor.shape, tensor.stride(), tensor.storage_offset(), tensor.dtype


def torch_facts(shape: Lengths, strides: Lengths, offset: int, dtype: object) -> TensorFacts:
    layout = Layout(tuple(map(int, shape)), strides, offset)
    is_usual = strides == row_major_strides(layout.shape) and offset == 0
    return TensorFacts(
        TORCH, layout.shape, _name_of(dtype), layout.is_contiguous, None if is_usual else layout
    )


def _name_of(dtype: object) -> str:
    return getattr(dtype, "name", None) or str(dtype).rpartition(".")[2]
