"""`watch`: the PyTorch splits that really ran."""

import sys
import threading
from os import PathLike
from types import FrameType
from typing import Self

from .arguments import arguments_of
from .call_site import site_of
from .frameworks import package_of
from .notebook import display_if_cell_fails
from .page import save_page
from .patching import start_listening, stop_listening
from .split_list import split_list_html
from .stand_in import SplitCall
from .watched_split import KeptCall, WatchedSplit

_Place = tuple[str, int, int]
"""A call's file, line and instruction."""


class Recording:
    """The splits that ran in a `with` block, in the order in which they first ran."""

    def __init__(self) -> None:
        self._splits: dict[_Place, WatchedSplit] = {}
        self._undrawable: set[_Place] = set()
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        start_listening(self._record, sys._getframe(1).f_globals)
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        stop_listening(self._record)
        if error is not None and self._splits:
            display_if_cell_fails(error, self)

    @property
    def snippets(self) -> list[str]:
        """One for each split, however often it ran."""
        return [split.shown.snippet for split in self._splits.values()]

    @property
    def summary(self) -> str:
        count = len(self._splits)
        raised = sum(split.raised is not None for split in self._splits.values())
        sentence = f"{count or 'No'} PyTorch split{'s' if count > 1 else ''} ran"
        sentences = [f"{sentence}, and {raised} raised." if raised else f"{sentence}."]
        if self._undrawable:
            sentences.append(
                f"{len(self._undrawable)} more cannot be drawn, as no dense tensor could be read."
            )
        return " ".join(sentences)

    def __repr__(self) -> str:
        return "\n\n".join([self.summary, *self.snippets])

    def _repr_html_(self) -> str:
        return split_list_html(self.summary, self._splits.values())

    def save(self, path: str | PathLike[str]) -> None:
        """Writes one HTML file, which needs no network."""
        save_page(path, "The splits that ran", self._repr_html_())

    def _record(self, call: SplitCall) -> None:
        frame = call.caller
        # `q, k, v = qkv` unbinds through `Tensor.__iter__`.
        if frame.f_code.co_qualname == "Tensor.__iter__" and frame.f_back:
            frame = frame.f_back
        place = (frame.f_code.co_filename, frame.f_lineno, frame.f_lasti)
        split = self._splits.get(place)
        if split is None and _is_housekeeping(frame):
            return
        arguments = arguments_of(call.positional, call.keywords)
        if arguments is None:
            self._undrawable.add(place)
        elif split and arguments == split.last.arguments and call.name == split.last.name and not call.error:
            with self._lock:
                split.times += 1
        else:
            kept = KeptCall(call.name, call.is_method, arguments, site_of(frame), call.error)
            with self._lock:
                self._splits.setdefault(place, WatchedSplit(kept)).add(kept)


def _is_housekeeping(frame: FrameType) -> bool:
    """PyTorch splits for purposes of its own, such as printing a tensor. Splits in its layers count."""
    module = frame.f_globals.get("__name__", "")
    return package_of(module) == "torch" and not module.startswith("torch.nn.")


def watch() -> Recording:
    """Records each PyTorch split that runs in `with watch() as seen:`. It changes no result."""
    return Recording()
