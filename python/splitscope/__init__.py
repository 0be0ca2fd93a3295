"""See what a tensor split really does, with the live shapes of a notebook or a script."""

from .figure import Figure, show
from .givens import with_values
from .magic import load_ipython_extension
from .notebook import running_shell
from .recording import Recording, watch

__all__ = ["Figure", "Recording", "load_ipython_extension", "show", "watch", "with_values"]

# In a notebook, the import alone is enough for `%%splitscope`.
if _shell := running_shell():
    load_ipython_extension(_shell)
