#!/usr/bin/env python3
"""Scores `ablate changes` on histories whose steps are known. docs/changes.md has the figures.

benchmarks/changes.py --seed 7          synthetic histories
benchmarks/changes.py --file FILE       your own: a JSON list of {name, values, changes}
"""

import argparse
import json
import math
import random
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

ABLATE = Path(__file__).resolve().parent.parent / "ablate"

# Unrelated steps lie at least this far from one another, and from the start.
APART = 20

History = dict[str, Any]


def normal(rng: random.Random, size: int) -> list[float]:
    return [rng.gauss(0, 1) for _ in range(size)]


def with_outliers(rng: random.Random, size: int) -> list[float]:
    rate = rng.uniform(0.02, 0.06)
    return [x + min(40, 3 * rng.paretovariate(1.5)) * (rng.random() < rate) for x in normal(rng, size)]


def with_memory(rng: random.Random, size: int) -> list[float]:
    kept = rng.uniform(0.3, 0.7)
    values = [rng.gauss(0, 1)]
    while len(values) < size:
        values.append(rng.gauss(kept * values[-1], math.sqrt(1 - kept**2)))
    return values


def in_two_modes(rng: random.Random, size: int) -> list[float]:
    slow, distance = rng.uniform(0.2, 0.5), rng.uniform(3, 6)
    deviation = math.sqrt(1 + slow * (1 - slow) * distance**2)
    return [(x + distance * (rng.random() < slow)) / deviation for x in normal(rng, size)]


NOISES: dict[str, Callable[[random.Random, int], list[float]]] = {
    "normal": normal,
    "outliers": with_outliers,
    "autocorrelated": with_memory,
    "two modes": in_two_modes,
}


def log_uniform(rng: random.Random, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def planted_steps(rng: random.Random, size: int) -> dict[int, float]:
    """The height of each step by its index, in standard deviations of the noise."""

    def height() -> float:
        return log_uniform(rng, 1.5, 10) * rng.choices([1, -1], [65, 35])[0]

    shape = rng.choices(["none", "lasting", "reverted", "recent"], [4, 2, 1, 1])[0]
    if shape == "none":
        return {}
    if shape == "lasting":
        count = rng.choices([1, 2, 3], [5, 3, 2])[0]
        offsets = sorted(rng.choices(range(size - APART * (count + 1) + 1), k=count))
        return {offset + APART * (number + 1): height() for number, offset in enumerate(offsets)}
    if shape == "reverted":
        length, slowdown = rng.randint(8, 20), abs(height())
        start = rng.randint(2 * APART, size - APART - length)
        steps = {start: slowdown, start + length: -slowdown}
    else:
        steps = {size - rng.randint(8, 15): height()}
    if rng.random() < 1 / 3:
        steps[rng.randint(APART, min(steps) - APART)] = height()
    return steps


def synthetic(rng: random.Random, name: str) -> History:
    kind, size, noise = rng.choice(list(NOISES)), rng.randint(100, 300), log_uniform(rng, 0.003, 0.03)
    steps = planted_steps(rng, size)
    level, values = 0.0, []
    for index, deviation in enumerate(NOISES[kind](rng, size)):
        level += steps.get(index, 0)
        values.append(math.exp(noise * level) * (1 + noise * deviation))
    return {"name": name, "kind": kind, "values": values, "changes": sorted(steps)}


def detect(histories: list[History]) -> dict[str, list[int]]:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump([{"name": each["name"], "values": each["values"]} for each in histories], file)
        file.flush()
        output = subprocess.run([ABLATE, "changes", file.name, "--json"], check=True, stdout=subprocess.PIPE).stdout
    found = defaultdict(list)
    for change in json.loads(output)["changes"]:
        found[change["name"]].append(change["index"])
    return found


def count_right(planted: list[int], found: list[int], tolerance: int) -> int:
    unused = sorted(found)
    for step in sorted(planted):
        near = [index for index in unused if abs(index - step) <= tolerance]
        if near:
            unused.remove(near[0])
    return len(found) - len(unused)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--seed", type=int)
    source.add_argument("--file", type=Path)
    parser.add_argument("--count", type=int, default=4000, help="of synthetic histories")
    parser.add_argument("--tolerance", type=int, default=2, help="how many values a found step may be off")
    arguments = parser.parse_args()

    if arguments.file:
        histories = json.loads(arguments.file.read_text())
    else:
        rng = random.Random(arguments.seed)
        histories = [synthetic(rng, str(number)) for number in range(arguments.count)]
    found = detect(histories)
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for history in histories:
        planted, indices = history["changes"], found[history["name"]]
        tallies[history.get("kind", history["name"])].update(
            steps=len(planted),
            found=len(indices),
            right=count_right(planted, indices, arguments.tolerance),
            unchanged=int(not planted),
            alarmed=int(not planted and bool(indices)),
        )

    print(f"{'':16} {'steps':>6} {'right':>6} {'others':>6} {'F1':>6}  unchanged histories with an alarm")
    for kind, tally in [*sorted(tallies.items()), ("all", sum(tallies.values(), Counter[str]()))]:
        f1 = 2 * tally["right"] / max(1, tally["steps"] + tally["found"])
        print(
            f"{kind:16} {tally['steps']:6} {tally['right']:6} {tally['found'] - tally['right']:6} {f1:6.3f}"
            f"  {tally['alarmed']} of {tally['unchanged']}"
        )


if __name__ == "__main__":
    main()
