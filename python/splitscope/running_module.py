"""Names the `nn.Module` in which a frame runs, by its path in the outermost one."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from types import FrameType
from typing import Any
from weakref import WeakKeyDictionary

_last_paths: WeakKeyDictionary[Any, str] = WeakKeyDictionary()


def running_module(frame: FrameType | None) -> str | None:
    """As in `GPT.blocks.0.attn (Attention)`."""
    methods = []
    while frame:
        if frame.f_code.co_varnames[:1] == ("self",):
            methods.append(frame)
        frame = frame.f_back
    module = _first_module(methods)
    if module is None:
        return None
    root = _first_module(reversed(methods))
    path, kind = _path_of(module, root), type(module).__name__
    return f"{type(root).__name__}.{path} ({kind})" if path else kind


def _first_module(methods: Iterable[FrameType]) -> Any:
    module_class = sys.modules["torch"].nn.Module
    for frame in methods:
        owner = frame.f_locals.get("self")
        # A module whose `__init__` has not begun has no children to search.
        if isinstance(owner, module_class) and "_modules" in vars(owner):
            return owner
    return None


def _path_of(module: Any, root: Any) -> str:
    """Searching a large model is slow, so the path that was found last time is tried first."""
    path = _last_paths.get(module, "")
    with suppress(AttributeError):
        if root.get_submodule(path) is module:
            return path
    path = next((name for name, child in root.named_modules() if child is module), "")
    _last_paths[module] = path
    return path
