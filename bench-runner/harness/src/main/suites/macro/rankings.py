"""Sorting: by keys, by tuples, by a Python comparison, and by a merge sort in Python."""

from __future__ import annotations

import random
from bisect import bisect_left
from operator import itemgetter


class Score:
    def __init__(self, points: int) -> None:
        self.points = points

    def __lt__(self, other: Score) -> bool:
        return self.points < other.points


def merge_sort(values: list[int]) -> list[int]:
    if len(values) < 2:
        return values
    left, right = merge_sort(values[: len(values) // 2]), merge_sort(values[len(values) // 2 :])
    merged = []
    i = j = 0
    while i < len(left) and j < len(right):
        if right[j] < left[i]:
            merged.append(right[j])
            j += 1
        else:
            merged.append(left[i])
            i += 1
    return merged + left[i:] + right[j:]


CHANCE = random.Random(7)
PLAYERS = [(f"player{CHANCE.random():.6f}", int(CHANCE.random() * 5000), CHANCE.random()) for _ in range(3000)]


def compute() -> object:
    points = merge_sort([player[1] for player in PLAYERS])
    by_points = sorted(PLAYERS, key=lambda player: (-player[1], player[0]))
    by_luck = sorted(PLAYERS, key=itemgetter(2), reverse=True)
    scores = sorted(Score(player[1]) for player in PLAYERS)
    agree = [score.points for score in scores] == points
    return agree, sorted(PLAYERS)[0][0], by_points[0][0], by_luck[0][0], bisect_left(points, 2500)


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (True, "player0.000149", "player0.372444", "player0.833920", 1531)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("rankings", main)
