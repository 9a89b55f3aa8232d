"""Stands in for pyperf, so that its scripts run unmodified on any target with nothing installed.

A process measures one benchmark: its bench_* call serves the harness and does not return.
The others are skipped. The harness decides on loops, values and processes.
"""

from __future__ import annotations

import sys
from time import perf_counter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from collections.abc import Awaitable, Callable, Sequence
    from typing import Any

# Supplied by the driver.
_wanted: str | None = globals()["_wanted"]
_offer: Callable[[Callable[[int], Callable[[], float]], int], None] = globals()["_offer"]
_offer_text: Callable[[str, str, str, int, int, dict[str, Any]], None] = globals()["_offer_text"]

_names: list[str] = []


def python_implementation() -> str:
    return sys.implementation.name.lower()


def python_has_jit() -> bool:
    return python_implementation() != "cpython"


def _is_wanted(name: str) -> bool:
    name = name.strip()
    if not name:
        raise ValueError("a benchmark needs a name")
    if name in _names:
        raise ValueError(f"two benchmarks are named {name!r}")
    _names.append(name)
    return name == _wanted


def _lines(text: str | Sequence[str]) -> str:
    return text if isinstance(text, str) else "\n".join(text)


class Runner:
    def __init__(self, *_: object, **settings: Any) -> None:
        self.metadata: dict[str, object] = dict(settings.get("metadata") or {})
        self.args: Namespace | None = None
        self._parser: ArgumentParser | None = settings.get("_argparser")

    @property
    def argparser(self) -> ArgumentParser:
        if self._parser is None:
            import argparse

            self._parser = argparse.ArgumentParser()
        return self._parser

    def parse_args(self, args: Sequence[str] | None = None) -> Namespace:
        if self.args is None:
            self.args = self.argparser.parse_args(args)
            # Options of pyperf's own, which scripts read.
            for flag in ("fast", "rigorous", "verbose", "quiet", "debug_single_value", "track_memory", "tracemalloc"):
                vars(self.args).setdefault(flag, False)
            for option in ("output", "append", "inherit_environ", "affinity", "profile", "hook", "worker_task"):
                vars(self.args).setdefault(option, None)
            for option, value in (("loops", 0), ("values", 1), ("warmups", 1), ("processes", 1), ("worker", True)):
                vars(self.args).setdefault(option, value)
            vars(self.args).setdefault("python", sys.executable)
        return self.args

    def bench_func(
        self,
        name: str,
        func: Callable[..., object],
        *args: object,
        inner_loops: int | None = None,
        metadata: object = None,
    ) -> None:
        if self._starts(name):
            names = ", ".join(f"arg{index}" for index in range(len(args)))
            setup = f"func, [{names}] = call"
            _offer_text(setup, f"func({names})", "", 1, inner_loops or 1, {"call": (func, args)})

    def bench_time_func(
        self,
        name: str,
        time_func: Callable[..., float],
        *args: object,
        inner_loops: int | None = None,
        metadata: object = None,
    ) -> None:
        if self._starts(name):
            _offer(lambda loops: lambda: float(time_func(loops, *args)), inner_loops or 1)

    def bench_async_func(
        self,
        name: str,
        func: Callable[..., Awaitable[object]],
        *args: object,
        inner_loops: int | None = None,
        metadata: object = None,
        loop_factory: Callable[[], Any] | None = None,
    ) -> None:
        if not self._starts(name):
            return
        import asyncio

        async def one_slice(loops: int) -> float:
            passes = range(loops)
            start = perf_counter()
            for _ in passes:
                await func(*args)
            return perf_counter() - start

        events = (loop_factory or asyncio.new_event_loop)()
        asyncio.set_event_loop(events)
        try:
            _offer(lambda loops: lambda: events.run_until_complete(one_slice(loops)), inner_loops or 1)
        finally:
            events.close()

    def bench_command(self, name: str, command: Sequence[str]) -> None:
        if self._starts(name):
            setup = "from subprocess import DEVNULL, run"
            _offer_text(setup, "run(command, check=True, stderr=DEVNULL)", "", 1, 1, {"command": command})

    def timeit(
        self,
        name: str,
        stmt: str | Sequence[str] | None = None,
        setup: str | Sequence[str] = "",
        teardown: str | Sequence[str] = "",
        inner_loops: int | None = None,
        duplicate: int | None = None,
        metadata: object = None,
        globals: dict[str, Any] | None = None,
    ) -> None:
        if self._starts(name):
            statement = _lines(name if stmt is None else stmt)
            namespace = {} if globals is None else globals
            _offer_text(_lines(setup), statement, _lines(teardown), duplicate or 1, inner_loops or 1, namespace)

    def _starts(self, name: str) -> bool:
        if self._parser is not None or sys.argv[1:]:
            self.parse_args()
        return _is_wanted(name)
