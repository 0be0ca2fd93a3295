"""Names the `nn.Module` in which a frame runs, by its path in the outermost one.

Modules are compared by identity and reached through `_modules`, so that no code of the model's own runs.
`named_modules` would hash them, which a module that is a dataclass refuses.
"""

import sys
from collections.abc import Iterable
from types import FrameType
from typing import Any

_Path = tuple[str, ...]

_last_paths: dict[int, _Path] = {}
"""By the module's `id`. Searching a large model is slow, so the path that was found last is tried first."""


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
    path = _last_paths.get(id(module), ())
    if _module_at(root, path) is not module:
        path = _last_paths[id(module)] = _search(root, module)
    kind = type(module).__name__
    return f"{type(root).__name__}.{'.'.join(path)} ({kind})" if path else kind


def _first_module(methods: Iterable[FrameType]) -> Any:
    module_class = sys.modules["torch"].nn.Module
    for frame in methods:
        owner = frame.f_locals.get("self")
        # A module whose `__init__` has not begun has no children to search.
        if isinstance(owner, module_class) and "_modules" in vars(owner):
            return owner
    return None


def _module_at(root: Any, path: _Path) -> Any:
    module = root
    for name in path:
        if module is None or name not in module._modules:
            return None
        module = module._modules[name]
    return module


def _search(root: Any, wanted: Any) -> _Path:
    """Empty for a module that is not registered under the root."""
    pending: list[tuple[_Path, Any]] = [((), root)]
    visited = set()
    for path, module in pending:
        if module is wanted:
            return path
        if module is not None and id(module) not in visited:
            visited.add(id(module))
            pending += [((*path, name), child) for name, child in module._modules.items()]
    return ()
