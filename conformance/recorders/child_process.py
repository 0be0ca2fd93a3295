"""Runs snippets in a child process, so that a framework that aborts costs one case."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from execution import Json


class ChildProcess:
    def __init__(self) -> None:
        self.pool: ProcessPoolExecutor | None = None

    def run(self, function: Callable[..., Json], *arguments: Any) -> Json | None:
        """None when the call kills the process. The next call starts another."""
        self.pool = self.pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        try:
            return self.pool.submit(function, *arguments).result()
        except BrokenProcessPool:
            self.pool = None
            return None
