#!/usr/bin/env python3
"""Measures how far Ablate's verdicts can be trusted, and how soon they come.

Each command prints a line for every comparison and then a summary. Run them on a quiet machine.
With --pyperf, the same comparisons are also made by two default `pyperf timeit` runs.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ABLATE = str(Path(__file__).resolve().parent.parent / "ablate")

# Both sides run this text. The variable ITEMS plants a slowdown of known size.
SETUP = "import os; items = [1.5] * int(os.environ.get('ITEMS', 1000))"
STATEMENT = "for item in items: square = item * item"


@dataclass
class Outcome:
    verdict: str
    seconds: float
    detail: str = ""


def ablate(*arguments: str) -> Outcome:
    start = time.perf_counter()
    done = subprocess.run([ABLATE, *arguments, "--json"], check=True, stdout=subprocess.PIPE)
    seconds = time.perf_counter() - start
    [found] = json.loads(done.stdout)["comparisons"]
    interval = "no interval" if found["low"] is None else f"{found['low']:.4g} to {found['high']:.4g}"
    return Outcome(found["verdict"], seconds, f"{found['ratio']:.4g} ({interval}), {found['observations']} rounds")


def pyperf(python: str, head_items: int) -> Outcome:
    def call(*arguments: str, items: int = 1000) -> str:
        environment = {**os.environ, "ITEMS": str(items)}
        return subprocess.check_output([python, "-m", "pyperf", *arguments], env=environment, text=True)

    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        base, head = f"{folder}/base.json", f"{folder}/head.json"
        for file, items in ((base, 1000), (head, head_items)):
            call("timeit", "--inherit-environ=ITEMS", "-o", file, "-s", SETUP, STATEMENT, items=items)
        text = call("compare_to", base, head)
    verdict = next((word for word in ("faster", "slower") if word in text), "not significant")
    return Outcome(verdict, time.perf_counter() - start, text.strip().splitlines()[-1])


def repeat(title: str, count: int, compare: Callable[[], Outcome]) -> None:
    outcomes = []
    for index in range(count):
        outcome = compare()
        outcomes.append(outcome)
        print(f"  {index + 1:3} {outcome.verdict:15} {outcome.seconds:6.1f} s  {outcome.detail}", flush=True)
    tally = ", ".join(f"{times} {verdict}" for verdict, times in Counter(o.verdict for o in outcomes).most_common())
    print(f"{title}: {tally} of {count}; median {statistics.median(o.seconds for o in outcomes):.1f} s", flush=True)


@contextmanager
def neighbours(count: int) -> Iterator[None]:
    """Processes that work and rest in bursts of random length, as other jobs on a shared machine do."""
    program = (
        "import os, random, time\n"
        "parent = os.getppid()\n"
        "while os.getppid() == parent:\n"
        "    end = time.monotonic() + random.expovariate(5)\n"
        "    while time.monotonic() < end: sorted(range(50_000), key=hash)\n"
        "    time.sleep(random.expovariate(10))\n"
    )
    processes = [subprocess.Popen([sys.executable, "-c", program]) for _ in range(count)]
    try:
        yield
    finally:
        for process in processes:
            process.kill()
            process.wait()


def plant(options: argparse.Namespace, budget: list[str]) -> None:
    target = ["--variant", options.variant] if options.variant else ["--python", options.python]
    items = 1000 + round(10 * options.percent)
    sides = [*target, "--env", "ITEMS=1000", *target, "--env", f"ITEMS={items}"]
    with neighbours((os.cpu_count() or 1) if options.busy else 0):
        repeat("ablate", options.count, lambda: ablate("timeit", *sides, *budget, "-s", SETUP, STATEMENT))
        if options.pyperf:
            repeat("pyperf", options.pyperf_count or options.count, lambda: pyperf(options.pyperf, items))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    same = commands.add_parser("same", help="one target on both sides: how often is it called different?")
    same.set_defaults(count=50, percent=0)
    planted = commands.add_parser("planted", help="a head that does a known share more work: how often is it found?")
    planted.add_argument("percent", type=float)
    planted.set_defaults(count=10)
    switch = commands.add_parser("switch", help="time to a verdict on two variants of the VM")
    switch.add_argument("--workload", default="property", help="of the starter suite")
    switch.set_defaults(count=5)
    tokenize = commands.add_parser("tokenize", help="two CPythons on the long line, such as 3.12.1 and 3.13.0")
    tokenize.add_argument("base")
    tokenize.add_argument("head")
    tokenize.set_defaults(count=1)
    for command in (same, planted, switch, tokenize):
        command.add_argument("--count", type=int, default=command.get_default("count"), help="comparisons to make")
        command.add_argument("--budget", help="for each of them (default: Ablate's)")
    for command in (same, planted):
        command.add_argument("--python", default=sys.executable)
        command.add_argument("--variant", help="use the VM in this variant instead of a Python")
        command.add_argument("--busy", action="store_true", help="beside one restless process for each core")
        command.add_argument("--pyperf", metavar="PYTHON", help="a Python that has pyperf")
        command.add_argument("--pyperf-count", type=int, help="pyperf's comparisons, if not as many")
    options = parser.parse_args()

    subprocess.run([ABLATE, "--version"], check=True)  # builds, if need be, before anything is timed
    budget = ["--budget", options.budget] if options.budget else []
    if options.command == "switch":
        repeat("ablate", options.count, lambda: ablate("run", "starter", "--only", options.workload, *budget))
    elif options.command == "tokenize":
        arguments = ["--only", "*[tokens=40000]", "--python", options.base, "--python", options.head, *budget]
        repeat("ablate", options.count, lambda: ablate("run", "starter", *arguments))
    else:
        plant(options, budget)


if __name__ == "__main__":
    main()
