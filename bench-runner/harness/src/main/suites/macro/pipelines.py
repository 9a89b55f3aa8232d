"""Generators: walks a tree, and feeds the values through a pipeline."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice


class Tree:
    def __init__(self, low: int, high: int) -> None:
        self.value = middle = (low + high) // 2
        self.left = Tree(low, middle) if low < middle else None
        self.right = Tree(middle + 1, high) if middle + 1 < high else None

    def __iter__(self) -> Iterator[int]:
        if self.left:
            yield from self.left
        yield self.value
        if self.right:
            yield from self.right


def windows(values: Iterable[int], size: int) -> Iterator[tuple[int, ...]]:
    window: tuple[int, ...] = ()
    for value in values:
        window = (*window[1 - size :], value)
        if len(window) == size:
            yield window


def running_total(values: Iterable[int]) -> Iterator[int]:
    total = 0
    for value in values:
        total += value
        yield total


TREE = Tree(0, 12000)


def compute() -> object:
    odd_squares = (value * value % 1009 for value in TREE if value % 2)
    peaks = (b for a, b, c in windows(odd_squares, 3) if a < b > c)
    return sum(islice(running_total(peaks), 0, None, 3))


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = 327835278

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("pipelines", main)
