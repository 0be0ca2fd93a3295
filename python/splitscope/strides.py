"""A given shape has no strides, so other layouts are written as views of a row-major tensor."""

from dataclasses import dataclass
from math import gcd, prod

Lengths = tuple[int, ...]


@dataclass(frozen=True)
class Layout:
    shape: Lengths
    strides: Lengths
    offset: int

    @property
    def is_contiguous(self) -> bool:
        axes = zip(self.shape, self.strides, row_major_strides(self.shape), strict=True)
        return 0 in self.shape or all(length == 1 or stride == usual for length, stride, usual in axes)


@dataclass(frozen=True)
class View:
    base_shape: Lengths
    steps: str
    """What follows the base in PyTorch, such as `[:, 4:8].permute(1, 0)`."""


def row_major_strides(shape: Lengths) -> Lengths:
    return tuple(prod(max(length, 1) for length in shape[axis + 1 :]) for axis in range(len(shape)))


def view_with(layout: Layout) -> View | None:
    """Slices, a permute and an expand that give exactly this layout. Overlapping windows have none."""
    shape, strides, offset = layout.shape, layout.strides, layout.offset
    if not shape or 0 in shape:
        return None
    expanded = [axis for axis, stride in enumerate(strides) if stride == 0]
    if any(shape[axis] == 1 for axis in expanded):
        return None
    stored = [axis for axis, stride in enumerate(strides) if stride > 0]
    stored.sort(key=lambda axis: (strides[axis], shape[axis]), reverse=True)

    base_shape = [1] * len(expanded)
    slices = [":"] * len(expanded)
    outer_stride = 0
    for axis in stored:
        # The base's stride divides those of all outer axes, and is 1 on its last axis.
        base_stride = 1 if axis == stored[-1] else gcd(outer_stride, strides[axis])
        step = strides[axis] // base_stride
        start, offset = divmod(offset, base_stride)
        stop = start + (shape[axis] - 1) * step + 1
        base_length = outer_stride // base_stride if outer_stride else stop
        if stop > base_length:
            return None
        base_shape.append(base_length)
        slices.append(_slice_text(start, stop, step, base_length))
        outer_stride = base_stride
    if offset:
        return None

    steps = ""
    if set(slices) != {":"}:
        steps += f"[{', '.join(slices)}]"
    order = expanded + stored
    if order != sorted(order):
        steps += f".permute{tuple(order.index(axis) for axis in range(len(shape)))}"
    if expanded:
        steps += f".expand({', '.join(map(str, shape))})"
    return View(tuple(base_shape), steps)


def _slice_text(start: int, stop: int, step: int, length: int) -> str:
    bounds = f"{start or ''}:{stop if stop < length else ''}"
    return bounds if step == 1 else f"{bounds}:{step}"
