"""Puts the stand-ins in place for as long as anything listens, and then puts everything back."""

import sys
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from types import ModuleType
from typing import Any

from .after_import import AfterImport
from .frameworks import package_of
from .stand_in import Listener, StandIn, listeners

SPLIT_CALLS = (
    *("split", "chunk", "tensor_split", "split_with_sizes", "hsplit", "vsplit", "dsplit", "unbind", "narrow"),
    *("unsafe_split", "unsafe_split_with_sizes", "unsafe_chunk"),
    *("split_copy", "split_with_sizes_copy", "unbind_copy", "narrow_copy"),
)

_Namespace = dict[str, Any]


@dataclass(frozen=True)
class _Slot:
    owner: Any
    name: str
    stand_in: StandIn
    is_inherited: bool


class _StandIns:
    """One for each split call, made once and kept, since TorchScript knows a function by its identity."""

    def __init__(self, torch: ModuleType) -> None:
        self.slots: list[_Slot] = []
        for owner, name in product((torch, torch.Tensor), SPLIT_CALLS):
            if original := getattr(owner, name, None):
                stand_in = StandIn(original, name, is_method=owner is not torch)
                if operator := torch.jit._builtins._find_builtin(original):
                    torch.jit._builtins._register_builtin(stand_in, operator)
                self.slots.append(_Slot(owner, name, stand_in, is_inherited=name not in vars(owner)))
        self.for_original = {id(slot.stand_in.original): slot.stand_in for slot in self.slots}
        self.originals = {id(slot.stand_in): slot.stand_in.original for slot in self.slots}


_stand_ins_of = cache(_StandIns)


class _Patches:
    def __init__(self) -> None:
        self._applied: _StandIns | None = None
        self._searched_modules: set[str] = set()
        self._searched_list = (0, "")
        self._importers: list[_Namespace] = []
        """The modules that have a name of their own for a split call, as after `from torch import chunk`."""
        self.callers: list[_Namespace] = []
        """The globals around each `with` block. They may gain such a name at any time, as a notebook does."""

    def apply(self, torch: ModuleType) -> None:
        self._applied = stand_ins = _stand_ins_of(torch)
        for slot in stand_ins.slots:
            setattr(slot.owner, slot.name, slot.stand_in)
        self._search_new_modules(stand_ins)
        self._rebind(stand_ins.for_original)

    def restore(self) -> None:
        if stand_ins := self._applied:
            for slot in stand_ins.slots:
                if slot.is_inherited:
                    delattr(slot.owner, slot.name)
                else:
                    setattr(slot.owner, slot.name, slot.stand_in.original)
            self._search_new_modules(stand_ins)
            self._rebind(stand_ins.originals)
        self._applied = None
        self.callers.clear()

    def _rebind(self, replacements: Mapping[int, Any]) -> None:
        """The replacements are listed by the `id` of what they replace."""
        for namespace in self._importers + self.callers:
            for name, value in list(namespace.items()):
                if id(value) in replacements:
                    namespace[name] = replacements[id(value)]

    def _search_new_modules(self, stand_ins: _StandIns) -> None:
        # Comparing every name would cost more than all else that `watch` does. A new module comes last.
        module_list = (len(sys.modules), next(reversed(sys.modules)))
        if module_list == self._searched_list:
            return
        self._searched_list = module_list
        wanted = {*stand_ins.for_original, *stand_ins.originals}
        for name, module in sys.modules.copy().items():
            if name in self._searched_modules:
                continue
            self._searched_modules.add(name)
            if package_of(name) != "torch" and issubclass(type(module), ModuleType):
                # Asking a lazy module for its names in the usual way would load it.
                namespace = object.__getattribute__(module, "__dict__")
                if not wanted.isdisjoint(map(id, namespace.values())):
                    self._importers.append(namespace)


_patches = _Patches()
_when_torch_is_imported = AfterImport("torch", _patches.apply)
_lock = threading.Lock()


def start_listening(listener: Listener, caller_globals: _Namespace) -> None:
    """Tells the listener of each split in any thread. Several may listen at once."""
    with _lock:
        _patches.callers.append(caller_globals)
        if not listeners:
            _when_torch_is_imported.start()
        listeners.append(listener)


def stop_listening(listener: Listener) -> None:
    with _lock:
        listeners.remove(listener)
        if not listeners:
            _when_torch_is_imported.cancel()
            _patches.restore()
