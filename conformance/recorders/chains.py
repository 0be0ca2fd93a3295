"""Makes snippets of random steps and splits. Most steps are chosen to suit the real tensor."""

import contextlib
import math
import re
import warnings
from random import Random
from typing import Any

from chain_steps import VOCABULARIES, Vocabulary
from inputs import MAX_ELEMENTS, commas

MISTAKE_SHARE = 0.06


def choose(rng: Random, templates: str) -> str:
    return rng.choice([template.strip() for template in re.split(r"[;\n]", templates) if template.strip()])


class Blanks:
    """Fills a template's braces, each by the method of that name, for a tensor of these lengths."""

    def __init__(self, rng: Random, vocabulary: Vocabulary, lengths: list[int]) -> None:
        self.rng, self.vocabulary, self.lengths, self.rank = rng, vocabulary, lengths, len(lengths)

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)()

    def fill(self, templates: str) -> str:
        return re.sub(r"\bM\.", f"{self.vocabulary.module}.", choose(self.rng, templates).format_map(self))

    def mistake(self) -> int:
        """Now and then 1, to put an argument out by one."""
        return int(self.rng.random() < MISTAKE_SHARE)

    def shape(self) -> tuple[int, ...]:
        return tuple(self.lengths)

    def size(self) -> int:
        return math.prod(self.lengths)

    def last(self) -> int:
        return (self.lengths or [1])[-1] + self.mistake()

    def count(self) -> int:
        return self.rng.randint(2, 3)

    def number(self) -> float:
        return self.rng.choice([2, 2, 3, -1, 0.5, 2.0])

    def range(self) -> str:
        return self.rng.choice(["6", "2, 9", "1, 12, 3", "8, 0, -2", "0, 2, 0.25", "6.0", "-3, 3", "5, 2"])

    def nested(self) -> str:
        return self.rng.choice(["[3, 1, 4, 1]", "[[1, 2], [3, 4]]", "[[0.5, 2, 3]]", "[True, False, True]"])

    def dtype(self) -> str:
        return choose(self.rng, self.vocabulary.dtypes)

    def operator(self) -> str:
        return choose(self.rng, self.vocabulary.operators)

    def good_axis(self) -> int:
        return self.rng.randrange(-self.rank, self.rank or 1)

    def axis(self) -> int:
        return self.rank if self.mistake() else self.good_axis()

    def new_axis(self) -> int:
        return self.rank + 1 if self.mistake() else self.rng.randint(-self.rank - 1, self.rank)

    def order(self) -> str:
        return commas([axis + self.mistake() for axis in self.rng.sample(range(self.rank), self.rank)] or [0])

    def times(self) -> str:
        return commas(self.rng.choices([1, 1, 2], k=max(1, self.rank + self.rng.choice([0, 0, 0, 1, -1]))))

    def partner(self) -> tuple[int, ...]:
        lengths = self.lengths[self.rng.randint(0, self.rank) :]
        return tuple(self.rng.choice([1, length, length]) + self.mistake() for length in lengths)

    def widened(self) -> str:
        lengths = [
            self.rng.randint(1, 3) if length == 1 else length + self.mistake() for length in self.lengths
        ]
        return commas([2, *lengths] if self.rng.random() < 0.5 or not lengths else lengths)

    def reshaped(self) -> str:
        rest, lengths = self.size(), []
        for _ in range(self.rng.randint(0, 3)):
            lengths.append(self.rng.choice([part for part in range(1, rest + 1) if rest % part == 0] or [1]))
            rest //= lengths[-1]
        lengths.append(rest + self.mistake())
        if self.rng.random() < 0.4:
            lengths[self.rng.randrange(len(lengths))] = -1
        return commas([f"{length}.0" if self.mistake() and self.mistake() else length for length in lengths])

    def index(self) -> str:
        choices = [":", ":", ":", "1:", ":-1", "::2", "1::2", ":2", "0", "-1", "None"]
        rare = ["::-1", "9", "5:1", "-2:0:-1", ":2.0"]
        entries = [
            self.rng.choice(rare if self.mistake() else choices)
            for _ in range(self.rng.randint(1, max(self.rank, 1)) + self.mistake())
        ]
        if self.rng.random() < 0.3:
            entries.insert(self.rng.randint(0, len(entries)), "...")
        return commas(entries)

    def pattern(self, extra: str = "") -> str:
        left = list("abcdefgh"[: self.rank + self.mistake()])
        keywords = ""
        if len(left) > 1 and self.rng.random() < 0.3:
            left[:-1] = ["..."]
        right = [*left, *extra]
        if left and self.rng.random() < 0.6:
            left[-1], keywords = f"(k {left[-1]})", ", k=2"
            right.append("k")
        self.rng.shuffle(right)
        if len(right) > 1 and self.rng.random() < 0.6:
            place = self.rng.randrange(len(right) - 1)
            right[place : place + 2] = [f"({right[place]} {right[place + 1]})"]
        return f"'{' '.join(left)} -> {' '.join(right + ['1'] * self.mistake())}'{keywords}"

    def repeating(self) -> str:
        return self.pattern(extra="r") + ", r=2"


def random_chain(rng: Random, framework: str, aliases: dict[str, Any]) -> str:
    """A tensor, some steps and a split. It may go on to write to a piece and to split the tensor again."""
    vocabulary, scope = VOCABULARIES[framework], dict(aliases)
    lines: list[str] = []

    def add(prefix: str, templates: str) -> None:
        first_shape = rng.choices([1, 2, 3, 4, 6], [2, 5, 3, 3, 1], k=rng.randint(1, 4))
        lengths = list(scope["x"].shape) if "x" in scope else first_shape
        lines.append(prefix + Blanks(rng, vocabulary, lengths).fill(templates))
        with contextlib.suppress(Exception), warnings.catch_warnings(action="ignore"):
            exec(lines[-1], scope)

    add("x = ", vocabulary.starts)
    for _ in range(rng.randint(1, 4)):
        add("x = ", vocabulary.steps)
    add("parts = ", vocabulary.split)
    if vocabulary.writes and rng.random() < 0.4:
        add("whole, x = x, ", "parts[0]; parts[-1]; parts[-1]; x; x[{index}]")
        add("", vocabulary.writes)
        add("x = ", "whole; whole; x; x + 1; parts[0] * 2")
        add("parts = ", vocabulary.split)
    fits = "x" in scope and math.prod(scope["x"].shape) <= MAX_ELEMENTS
    return "\n".join(lines) if fits else random_chain(rng, framework, aliases)
