"""`%%splitscope`: runs a cell and draws it."""

import ast
from typing import Any

from .cell import Cell
from .figure import figure_of
from .givens import WithValues
from .variables import describe_members, describe_variables, inherited_names


def load_ipython_extension(shell: Any) -> None:
    def splitscope(line: str, cell: str) -> Any:
        """Runs the cell, and draws it with the live shapes and numbers of the variables that it uses.

        `%%splitscope --values x y` also sends the values of those tensors or strings.
        """
        __tracebackhide__ = True
        return _run_and_draw(shell, line, cell)

    shell.register_magic_function(splitscope, magic_kind="cell")


def _run_and_draw(shell: Any, line: str, written: str) -> Any:
    from IPython.display import display

    # IPython leaves a frame with this variable out of a traceback.
    __tracebackhide__ = True
    code = shell.transform_cell(written)
    filename = shell.compile.cache(code, shell.displayhook.prompt_count)
    tree = ast.parse(code, filename)
    inherited = inherited_names(tree)
    variables = {name: value for name, value in shell.user_ns.items() if name in inherited}
    asked = {name: WithValues(variables[name]) for name in _names_asked_for(line, variables)}
    # The cell may change its variables, so they are described first.
    before = describe_variables(variables | asked) | describe_members(tree, code, variables)
    cell = Cell(code, filename)
    try:
        return cell.run(shell.user_ns)
    finally:
        display(figure_of(written, cell.with_results(before)))


def _names_asked_for(line: str, variables: dict[str, Any]) -> list[str]:
    from IPython.core.error import UsageError

    match line.split():
        case []:
            return []
        case ["--values", *names] if names:
            for name in names:
                if name not in variables:
                    raise UsageError(f"`{name}` is not a variable that this cell takes from earlier cells.")
            return names
    raise UsageError("%%splitscope takes only `--values` and names, as in `%%splitscope --values x y`.")
