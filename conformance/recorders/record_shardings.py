"""Run random shardings in PyTorch or JAX on one CPU, and print what every device holds as JSON lines.

Usage: record_shardings.py FRAMEWORK --seed N --count N > out.jsonl
       record_shardings.py torch --written FILE > out.jsonl

In FILE, each snippet follows a line `## ID`, runs on four ranks, and assigns a DTensor to `sharded`.
"""

import argparse
import json
import os
import re
import warnings
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from execution import Json, describe_values
from shardings import TORCH_IMPORTS, Snippet, pick_sharding

MOST_DEVICES = 8
WRITTEN_DEVICES = 4


def pretend_devices(framework: str, rank: int = 0, count: int = MOST_DEVICES) -> None:
    """Gives JAX several CPU devices, or makes PyTorch one rank of a process group that sends nothing."""
    if framework == "jax":
        os.environ["XLA_FLAGS"] = f"--xla_force_host_platform_device_count={count}"
    elif framework == "torch":
        store = import_module("torch.testing._internal.distributed.fake_pg").FakeStore()
        import_module("torch.distributed").init_process_group(
            "fake", store=store, rank=rank, world_size=count
        )


def run(snippet: Snippet) -> Any:
    scope: Json = {}
    exec("\n".join(snippet.lines), scope)
    return scope["sharded"]


def record_jax(snippets: list[Snippet]) -> list[Json]:
    pretend_devices("jax")
    results: list[Json] = []
    for snippet in snippets:
        try:
            shards = sorted(run(snippet).addressable_shards, key=lambda shard: shard.device.id)
            results.append(
                {"pieces": [describe_values(shard.data) | {"device": shard.device.id} for shard in shards]}
            )
        except Exception as error:
            results.append({"raises": type(error).__name__})
    return results


def held_by_rank(snippet: Snippet, rank: int) -> list[Json]:
    sharded = run(snippet)
    if snippet.kind == "batches":
        return [describe_values(batch) for batch in sharded]
    if snippet.kind == "sampler":
        sharded = list(sharded)
    elif snippet.kind != "ranks":
        sharded = sharded.to_local().detach()
    held = describe_values(sharded)
    if snippet.kind == "layer" and not held["values"]:
        # FSDP also drops the rows of a shard that tensor parallelism left with no columns.
        return [{"size": 0, "device": rank}]
    return [(held if snippet.has_values else {"shape": held["shape"]}) | {"device": rank}]


def record_torch(snippets: list[Snippet]) -> list[Json]:
    """Each rank is played in turn, in a process group that sends nothing."""
    dist = import_module("torch.distributed")
    plans = import_module("torch.distributed.tensor._redistribute")
    results: list[Json] = []
    for snippet in snippets:
        pieces: list[Json] = []
        try:
            for rank in range(snippet.devices):
                pretend_devices("torch", rank, snippet.devices)
                try:
                    pieces += held_by_rank(snippet, rank)
                finally:
                    dist.destroy_process_group()
                    # Meshes of different ranks compare equal, so a cached plan would be another rank's.
                    plans.clear_redistribute_planner_cache()
                    plans._gen_transform_infos.cache_clear()
            results.append({"pieces": pieces})
        except Exception as error:
            results.append({"raises": type(error).__name__})
    return results


def written_snippets(path: Path) -> list[Snippet]:
    blocks = re.split(r"^## ", path.read_text(), flags=re.MULTILINE)[1:]
    return [
        Snippet(name, WRITTEN_DEVICES, [TORCH_IMPORTS, *lines], has_values=False)
        for name, *lines in map(str.splitlines, blocks)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("framework", choices=["torch", "jax"])
    parser.add_argument("--written", type=Path, help="record the snippets in this file, not random ones")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200)
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    generators = (Random(f"{options.seed}/{index}") for index in range(options.count))
    snippets = (
        written_snippets(options.written)
        if options.written
        else [pick_sharding(generator, options.framework) for generator in generators]
    )
    results = record_jax(snippets) if options.framework == "jax" else record_torch(snippets)
    for index, (snippet, expect) in enumerate(zip(snippets, results, strict=True)):
        case = {
            "id": f"{options.framework}/{snippet.kind}-{index}",
            "source": "\n".join(snippet.lines),
            "expect": expect,
        }
        print(json.dumps(case, separators=(",", ":")))


if __name__ == "__main__":
    main()
