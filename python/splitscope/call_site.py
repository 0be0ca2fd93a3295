"""Where a watched split stands: its file, line and module, and the names that its statement uses."""

import ast
import linecache
import textwrap
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from types import CodeType, FrameType
from typing import NamedTuple

from .notebook import cell_name
from .running_module import running_module

_BYTES_PER_INSTRUCTION = 2


@dataclass(frozen=True)
class WrittenNames:
    tensor: str | None = None
    targets: str | None = None
    """What the pieces are assigned to, such as `q, k, v`."""


class CallSite(NamedTuple):
    """Only what the frame alone can tell is read while the model runs. The rest is worked out to be shown."""

    code: CodeType
    instruction: int
    line: int
    module: str
    """The `nn.Module` that was running, as in `GPT.blocks.0.attn (Attention)`, or else the function."""
    file_lines: list[str]

    @property
    def place(self) -> str:
        """As in `/home/me/model.py:12`, or `In[3], line 12` in a notebook."""
        return self._place_in_cell() or f"{self.code.co_filename}:{self.line}"

    @property
    def short_place(self) -> str:
        return self._place_in_cell() or f"{Path(self.code.co_filename).name}:{self.line}"

    def _place_in_cell(self) -> str | None:
        cell = cell_name(self.code.co_filename)
        return f"{cell}, line {self.line}" if cell else None

    @property
    def end(self) -> tuple[int | None, int | None]:
        """The line and column at which the call ends, which no other call shares."""
        positions = islice(self.code.co_positions(), self.instruction // _BYTES_PER_INSTRUCTION, None)
        _, line, _, column = next(positions)
        return line, column

    @property
    def source(self) -> str:
        """Empty where Python has no source, as for `python -c`."""
        lines = self.file_lines[self.line - 1 : self.end[0] or self.line]
        return textwrap.dedent("".join(lines)).strip()

    def written_names(self, is_method: bool) -> WrittenNames:
        call, statement = _calls_by_end("".join(self.file_lines)).get(self.end, (None, None))
        if call is None:
            return WrittenNames()
        tensor = getattr(call.func, "value", None) if is_method else next(iter(call.args), None)
        return WrittenNames(_plain_name(tensor), _targets_of(statement))


def site_of(frame: FrameType) -> CallSite:
    code = frame.f_code
    lines = linecache.getlines(code.co_filename, frame.f_globals)
    return CallSite(code, frame.f_lasti, frame.f_lineno, running_module(frame) or code.co_qualname, lines)


@lru_cache(maxsize=16)
def _calls_by_end(source: str) -> dict[tuple[int | None, int | None], tuple[ast.Call, ast.AST]]:
    """Each call in a file, with the node that holds it."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return {}
    return {
        (child.end_lineno, child.end_col_offset): (child, parent)
        for parent in ast.walk(tree)
        for child in ast.iter_child_nodes(parent)
        if isinstance(child, ast.Call)
    }


def _plain_name(node: ast.AST | None) -> str | None:
    match node:
        case ast.Name(id=name) | ast.Attribute(value=ast.Name(id="self"), attr=name):
            return name
    return None


def _targets_of(statement: ast.AST | None) -> str | None:
    match statement:
        case ast.Assign(targets=[ast.Tuple(elts=targets) | ast.List(elts=targets)]) if targets:
            names = [
                f"*{_plain_name(target.value) or '_'}"
                if isinstance(target, ast.Starred)
                else _plain_name(target) or "_"
                for target in targets
            ]
            return ", ".join(names) + ("," if len(names) == 1 else "")
        case ast.Assign(targets=[target]):
            return _plain_name(target)
    return None
