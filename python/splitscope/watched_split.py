"""One split that ran, as a snippet and as an entry in the list of figures."""

from dataclasses import dataclass
from typing import NamedTuple

from .arguments import Arguments
from .call_site import CallSite, WrittenNames
from .frameworks import TORCH
from .givens import given_lines

_DEFAULT_NAME = "tensor"


class KeptCall(NamedTuple):
    name: str
    is_method: bool
    arguments: Arguments
    site: CallSite
    error: str | None

    @property
    def snippet(self) -> str:
        names = self.site.written_names(self.is_method)
        # The name `torch` is needed for the call itself.
        tensor = names.tensor if names.tensor not in (None, "torch", "np", "framework") else None
        tensor = tensor or _DEFAULT_NAME
        lines = [
            f"# From {_on_one_line(f'{self.site.place}, in {self.site.module}')}",
            *given_lines({tensor: self.arguments.given}, [TORCH]),
            self._statement(tensor, names),
        ]
        return "\n".join(lines)

    def _statement(self, tensor: str, names: WrittenNames) -> str:
        keyword, others = self.arguments.input_keyword, self.arguments.others
        if self.is_method:
            call = f"{tensor}.{self.name}({', '.join(others)})"
        else:
            call = f"torch.{self.name}({', '.join([f'{keyword}={tensor}' if keyword else tensor, *others])})"
        return f"{names.targets} = {call}" if names.targets else call


@dataclass
class WatchedSplit:
    """All the calls from one place in the source."""

    last: KeptCall
    raised: KeptCall | None = None
    times: int = 0
    varied: bool = False
    """Whether its calls differed in their shapes or numbers."""

    def add(self, call: KeptCall) -> None:
        self.times += 1
        self.varied |= (call.name, call.arguments) != (self.last.name, self.last.arguments)
        self.last = call
        if call.error:
            self.raised = call

    @property
    def shown(self) -> KeptCall:
        """The call that raised, or else the last, since that is the one that a later crash follows."""
        return self.raised or self.last


def _on_one_line(text: str) -> str:
    return "".join(character if character.isprintable() else "\ufffd" for character in text)
