"""What takes the place of one of PyTorch's split calls while it is watched.

A `TorchFunctionMode` would need no stand-ins. But it slows every operation, and turns off the fast path of
`nn.TransformerEncoder`, which changes results.
"""

import functools
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType, MethodType
from typing import Any


@dataclass(slots=True)
class SplitCall:
    name: str
    is_method: bool
    positional: tuple[Any, ...]
    keywords: dict[str, Any]
    caller: FrameType
    error: str | None = None


Listener = Callable[[SplitCall], None]

listeners: list[Listener] = []


class _Nesting(threading.local):
    is_in_split = False
    """`torch.split` calls `Tensor.split`, and the two are one split."""


_nesting = _Nesting()


class StandIn:
    def __init__(self, original: Callable[..., Any], name: str, is_method: bool) -> None:
        functools.update_wrapper(self, original)
        self.original = original
        self._name = name
        self._is_method = is_method
        torch = sys.modules["torch"]
        self._is_compiling, self._is_tracing = torch.compiler.is_compiling, torch._C._is_tracing

    def __call__(self, /, *positional: Any, **keywords: Any) -> Any:
        # A compiler runs the call on placeholders, and must not see the recording.
        if self._is_compiling() or self._is_tracing() or not listeners or _nesting.is_in_split:
            return self.original(*positional, **keywords)
        call = SplitCall(self._name, self._is_method, positional, keywords, sys._getframe(1))
        _nesting.is_in_split = True
        try:
            return self.original(*positional, **keywords)
        except Exception as error:
            call.error = f"{type(error).__name__}: {error}"
            # Without this frame, the traceback is the one that an unwatched run gives.
            error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
            raise
        finally:
            try:
                for listener in tuple(listeners):
                    listener(call)
            finally:
                _nesting.is_in_split = False

    def __get__(self, tensor: object, owner: type | None = None) -> Any:
        return MethodType(self, tensor) if self._is_method and tensor is not None else self

    # Tensor subclasses and compilers keep tables of PyTorch's functions, in which either must find the other.
    def __eq__(self, other: object) -> bool:
        return other is self or other is self.original

    def __hash__(self) -> int:
        return hash(self.original)

    def __reduce__(self) -> tuple[Any, ...]:
        """A model that holds `torch.chunk` is saved with PyTorch's own."""
        from pkgutil import resolve_name

        return resolve_name, (f"torch:Tensor.{self._name}" if self._is_method else f"torch:{self._name}",)
