"""What the package asks of IPython, where it runs inside it."""

import sys
from typing import Any


def running_shell() -> Any:
    """None outside IPython, which is not imported to find out."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def cell_name(file: str) -> str | None:
    """As in `In[3]`. A cell's code has the name of a temporary file, which tells a reader nothing."""
    shell = running_shell()
    label = shell.compile.format_code_name(file) if shell else None
    return label[1] if label else None


def display_if_cell_fails(error: BaseException, output: object) -> None:
    """An error that ends a cell skips its last line, which is where the output would have been shown."""
    shell = running_shell()
    if shell is None:
        return

    def after_cell(result: Any) -> None:
        from IPython.display import display

        shell.events.unregister("post_run_cell", after_cell)
        if result and result.error_in_exec is error:
            display(output)

    shell.events.register("post_run_cell", after_cell)
