"""Run whole snippets in the real framework, and print one JSON line for each.

Usage: record_snippets.py FRAMEWORK --written FILE > out.jsonl
       record_snippets.py FRAMEWORK --seed N --count N > out.jsonl

In FILE, each snippet follows a line `## ID`, which may go on to list the note codes that it should get.
"""

import argparse
import json
import os
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from random import Random

from chains import random_chain
from child_process import ChildProcess
from execution import ALIASES, Json, starting_scope
from watching import watch_snippet

# Values that change from run to run are left out.
RANDOM = re.compile(r"rand|sort_values|empty|rng|Linear|Conv|Attention|Dense|Tensor\(\d|normal_|uniform_")
# So are those that splitscope does not work out, in the snippets where it has to give every value.
INEXACT = re.compile(
    r"[gs][ei]lu|GELU|SiLU|sigmoid|tanh|exp\(|sqrt|softmax|mean|matmul| @ |sin\(|cos\(|masked_fill"
)


def written_cases(framework: str, path: Path) -> Iterator[Json]:
    for block in re.split(r"^## ", path.read_text(), flags=re.MULTILINE)[1:]:
        heading, source = block.split("\n", 1)
        name, *notes = heading.split()
        source = source.rstrip("\n") + "\n"
        exact = not RANDOM.search(source) and not INEXACT.search(source)
        expect = watch_snippet(framework, source, starting_scope(framework, with_aliases=True), exact)
        yield {
            "id": f"{framework}/{name}",
            "source": source,
            "expect": expect | ({"notes": notes} if notes else {}),
        }


def chain_case(framework: str, seed: int, index: int) -> Json:
    aliases = starting_scope(framework, with_aliases=True)
    if framework == "torch":
        aliases["einops"] = import_module("einops")
    source = random_chain(Random(f"{seed}/{framework}/{index}"), framework, aliases)
    expect = watch_snippet(framework, source, aliases, not RANDOM.search(source))
    return {"id": f"{framework}/chain-{index}", "source": source, "expect": expect}


def chain_cases(framework: str, seed: int, count: int) -> Iterator[Json]:
    child = ChildProcess()
    for index in range(count):
        if case := child.run(chain_case, framework, seed, index):
            yield case
        else:
            print(f"dropped (crash): chain {index}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("framework", choices=ALIASES)
    parser.add_argument("--written", type=Path, help="record the snippets in this file, not random chains")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200)
    options = parser.parse_args()
    os.environ["MLX_DISABLE_COMPILE"] = "1"  # Its activations would otherwise need a C++ compiler.
    for case in (
        written_cases(options.framework, options.written)
        if options.written
        else chain_cases(options.framework, options.seed, options.count)
    ):
        print(json.dumps(case, separators=(",", ":")))


if __name__ == "__main__":
    main()
