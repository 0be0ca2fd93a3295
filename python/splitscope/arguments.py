"""What is kept of a watched call's arguments: enough to write the call later, and no tensor."""

import sys
from typing import Any, NamedTuple

from .givens import MOST_VALUES, Given, WithValues, describe, literal, sequence_text
from .tensors import TorchState, tensor_facts, torch_facts, torch_state

_INPUT_KEYWORDS = ("input", "tensor", "x", "a")
_UNWRITABLE = "unknown_argument"


class Arguments(NamedTuple):
    """A plain tensor's state and an integer are kept as they are, since nearly every call has only those."""

    input: TorchState | Given
    input_keyword: str | None
    positional: list[int | str]
    keywords: dict[str, int | str]

    @property
    def given(self) -> Given:
        return self.input if isinstance(self.input, Given) else Given(tensor=torch_facts(*self.input))

    @property
    def others(self) -> list[str]:
        """Those after the input, as they are written."""
        return [*map(str, self.positional), *(f"{name}={value}" for name, value in self.keywords.items())]


def arguments_of(positional: tuple[Any, ...], keywords: dict[str, Any]) -> Arguments | None:
    """None if the input is nothing that a snippet can hold, such as a sparse tensor."""
    torch = sys.modules["torch"]
    try:
        keyword = None if positional else next(name for name in _INPUT_KEYWORDS if name in keywords)
        tensor = keywords[keyword] if keyword else positional[0]
        is_plain = type(tensor) is torch.Tensor and tensor.layout is torch.strided
        kept = torch_state(tensor) if is_plain else describe(tensor)
        others = [value if type(value) is int else _argument_text(value) for value in positional[1:]]
        named = {
            name: value if type(value) is int else _argument_text(value)
            for name, value in keywords.items()
            if name != keyword
        }
    except Exception:
        # A tensor subclass may refuse any question, and watching must not be what stops a run.
        return None
    return Arguments(kept, keyword, others, named) if kept else None


def _argument_text(value: Any) -> str:
    if type(value) is int:
        return str(value)
    if isinstance(value, list | tuple):
        return sequence_text(value, [_argument_text(item) for item in value])
    return literal(_with_sizes(value)) or _UNWRITABLE


def _with_sizes(value: Any) -> Any:
    """A short tensor of integers says where to cut, so its values are part of the call."""
    facts = tensor_facts(value)
    holds_sizes = facts and "int" in facts.dtype and len(facts.shape) <= 1 and sum(value.shape) <= MOST_VALUES
    return WithValues(value) if holds_sizes or isinstance(value, str) else value
