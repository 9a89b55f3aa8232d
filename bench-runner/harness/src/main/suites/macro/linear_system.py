"""Floats in nested lists: Gaussian elimination with partial pivoting."""

from __future__ import annotations


def solve(rows: list[list[float]]) -> list[float]:
    size = len(rows)
    for column in range(size):
        pivot = max(range(column, size), key=[abs(row[column]) for row in rows].__getitem__)
        rows[column], rows[pivot] = rows[pivot], rows[column]
        top = rows[column]
        for row in rows[column + 1 :]:
            factor = row[column] / top[column]
            for index in range(column, size + 1):
                row[index] -= factor * top[index]
    solution = [0.0] * size
    for index in reversed(range(size)):
        known = sum(rows[index][other] * solution[other] for other in range(index + 1, size))
        solution[index] = (rows[index][size] - known) / rows[index][index]
    return solution


def compute() -> object:
    size = 70
    rows = [[(i * 31 + j * 17) % 23 - 11.0 + (200.0 if i == j else 0.0) for j in range(size)] for i in range(size)]
    for row in rows:
        row.append(sum(value * index for index, value in enumerate(row)))
    return [round(value) for value in solve(rows)] == list(range(size))


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = True

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("linear_system", main)
