"""Runs a notebook cell, and notes the shapes that only running can tell, such as that of `model(x)`."""

import ast
from collections import Counter, defaultdict
from typing import Any, TypeVar

from .frameworks import library_path
from .givens import Given, describe
from .variables import COMPREHENSIONS, FUNCTIONS, subject_of

_Value = TypeVar("_Value")
_Step = ast.Call | ast.Attribute | ast.Subscript

_NOTE = "__splitscope_note__"
_REPEATED = (ast.For, ast.While, ast.ClassDef, *FUNCTIONS, *COMPREHENSIONS)
"""What may run many times, or after the cell, is left exactly as it is."""


class Cell:
    def __init__(self, code: str, filename: str) -> None:
        self._code = code
        self._filename = filename
        self._tree = ast.parse(code, filename)
        steps = (node for node in ast.walk(self._tree) if isinstance(node, _Step))
        self._times_written = Counter(subject_of(step, code) for step in steps)
        self._assigned = {node.value for node in ast.walk(self._tree) if isinstance(node, ast.Assign)}
        self._noted: list[ast.expr] = []
        self._understood: set[ast.expr] = set()
        """The expressions whose value a snippet can hold, and so take further steps from."""
        self._results: defaultdict[str, list[Given | None]] = defaultdict(list)

    def run(self, namespace: dict[str, Any]) -> Any:
        """Gives the value of a last expression, as a cell does."""
        __tracebackhide__ = True
        statements = [self._with_notes(statement) for statement in self._tree.body]
        last = statements.pop() if statements and isinstance(statements[-1], ast.Expr) else None
        namespace[_NOTE] = self._note
        try:
            exec(self._compile(ast.Module(statements, type_ignores=[]), "exec"), namespace)
            return eval(self._compile(ast.Expression(last.value), "eval"), namespace) if last else None
        finally:
            namespace.pop(_NOTE, None)

    def with_results(self, before: dict[str, Given]) -> dict[str, Given]:
        """Adds what the run told. A given line holds wherever its expression stands, so all must agree."""
        givens = dict(before)
        for subject, results in self._results.items():
            first = results[0]
            is_settled = subject in before or len(results) == self._times_written[subject]
            if first and is_settled and set(results) == {first}:
                givens[subject] = first
            else:
                givens.pop(subject, None)
        return givens

    def _compile(self, tree: ast.Module | ast.Expression, mode: str) -> Any:
        return compile(ast.fix_missing_locations(tree), self._filename, mode, dont_inherit=True)

    def _with_notes(self, node: Any) -> Any:
        """A copy of the tree in which each name and step passes its value through `_note`."""
        if isinstance(node, list):
            return [self._with_notes(item) for item in node]
        if not isinstance(node, ast.AST) or isinstance(node, (*_REPEATED, ast.pattern)):
            return node
        fields = {name: self._with_notes(value) for name, value in ast.iter_fields(node)}
        copy = ast.copy_location(type(node)(**fields), node)
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if not is_read or not isinstance(node, ast.Name | _Step) or not isinstance(copy, ast.expr):
            return copy
        self._noted.append(node)
        arguments = [ast.Constant(len(self._noted) - 1), copy]
        return ast.copy_location(ast.Call(ast.Name(_NOTE, ast.Load()), arguments, keywords=[]), node)

    def _note(self, index: int, value: _Value) -> _Value:
        node = self._noted[index]
        given = describe(value)
        if isinstance(node, _Step):
            follows = (node.func if isinstance(node, ast.Call) else node.value) in self._understood
            # A framework's own call can be beyond the snippet too, as `np.load` is.
            is_assigned_tensor = node in self._assigned and given is not None and given.tensor is not None
            if not follows or is_assigned_tensor:
                self._results[subject_of(node, self._code)].append(given)
            if follows and isinstance(node, ast.Attribute):
                self._understood.add(node)
        if (given and not hasattr(value, "_fields")) or library_path(value):
            self._understood.add(node)
        return value
