"""A heap, a deque and dicts: shortest paths through a road network."""

from __future__ import annotations

import heapq
from collections import defaultdict, deque


def network(towns: int) -> dict[str, list[tuple[str, int]]]:
    roads: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for town in range(towns):
        for stride in (1, 7, 59):
            other = (town * stride + 3) % towns
            length = (town * 13 + stride) % 29 + 1
            roads[f"town{town}"].append((f"town{other}", length))
            roads[f"town{other}"].append((f"town{town}", length))
    return roads


def distances(roads: dict[str, list[tuple[str, int]]], start: str) -> dict[str, int]:
    settled: dict[str, int] = {}
    frontier = [(0, start)]
    while frontier:
        distance, town = heapq.heappop(frontier)
        if town not in settled:
            settled[town] = distance
            for other, length in roads[town]:
                if other not in settled:
                    heapq.heappush(frontier, (distance + length, other))
    return settled


def most_hops(roads: dict[str, list[tuple[str, int]]], start: str) -> int:
    hops = {start: 0}
    queue = deque([start])
    while queue:
        town = queue.popleft()
        for other, _ in roads[town]:
            if other not in hops:
                hops[other] = hops[town] + 1
                queue.append(other)
    return max(hops.values())


def compute() -> object:
    roads = network(1201)
    return [(sum(distances(roads, start).values()), most_hops(roads, start)) for start in ("town0", "town5", "town99")]


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = [(50032, 6), (56258, 6), (48991, 6)]

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("routes", main)
