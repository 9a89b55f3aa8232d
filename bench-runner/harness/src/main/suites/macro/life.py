"""Dicts and sets of tuples: the Game of Life on an endless board."""

from __future__ import annotations

AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def step(alive: set[tuple[int, int]]) -> set[tuple[int, int]]:
    neighbours: dict[tuple[int, int], int] = {}
    for x, y in alive:
        for dx, dy in AROUND:
            cell = x + dx, y + dy
            neighbours[cell] = neighbours.get(cell, 0) + 1
    return {cell for cell, count in neighbours.items() if count == 3 or (count == 2 and cell in alive)}


def compute() -> object:
    alive = {(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)}
    visited = set(alive)
    for _ in range(110):
        alive = step(alive)
        visited |= alive
    return len(alive), len(visited), min(alive)


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (145, 686, (-36, 8))

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("life", main)
