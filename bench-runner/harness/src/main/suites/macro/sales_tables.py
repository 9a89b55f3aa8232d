"""Comprehensions: filters, joins and pivots rows of sales."""

from __future__ import annotations

PRODUCTS = {number: (f"product{number}", number % 7, 3 + number % 19) for number in range(120)}
SALES = [(day, day * number % 120, 1 + (day + number) % 5) for day in range(120) for number in range(50)]


def compute() -> object:
    joined = [(day, *PRODUCTS[product], count) for day, product, count in SALES if day % 7 < 5]
    groups = {group for _, _, group, _, _ in joined}
    revenue = {wanted: [price * count for _, _, group, price, count in joined if group == wanted] for wanted in groups}
    grid = [[(row * column) % 10 for column in range(80)] for row in range(80)]
    transposed = [[row[column] for row in grid] for column in range(80)]
    return (
        sorted((group, sum(amounts)) for group, amounts in revenue.items()),
        len({name for _, name, *_ in joined}),
        all(a == b for left, right in zip(grid, transposed) for a, b in zip(left, right)),
    )


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = ([(0, 22021), (1, 18580), (2, 23333), (3, 19861), (4, 18582), (5, 20753), (6, 21126)], 120, True)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("sales_tables", main)
