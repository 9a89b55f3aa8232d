"""Floats: a sheet of springs falls and swings, by Verlet integration."""

from __future__ import annotations

import math


class Knot:
    __slots__ = ("fixed", "last_x", "last_y", "x", "y")

    def __init__(self, x: float, y: float, fixed: bool) -> None:
        self.x = self.last_x = x
        self.y = self.last_y = y
        self.fixed = fixed


def relax(springs: list[tuple[Knot, Knot, float]]) -> None:
    for a, b, rest in springs:
        dx = b.x - a.x
        dy = b.y - a.y
        length = math.sqrt(dx * dx + dy * dy)
        pull = 0.5 * (length - rest) / length
        if not a.fixed:
            a.x += dx * pull
            a.y += dy * pull
        if not b.fixed:
            b.x -= dx * pull
            b.y -= dy * pull


def compute() -> object:
    side = 12
    knots = [Knot(float(i % side), float(i // side), i in (0, side - 1)) for i in range(side * side)]
    springs = [(knots[i], knots[i + 1], 1.0) for i in range(len(knots)) if i % side < side - 1]
    springs += [(knots[i], knots[i + side], 1.0) for i in range(len(knots) - side)]
    for _ in range(40):
        for knot in knots:
            if not knot.fixed:
                x, y = knot.x, knot.y
                knot.x += (x - knot.last_x) * 0.99 + 0.001
                knot.y += (y - knot.last_y) * 0.99 + 0.02
                knot.last_x, knot.last_y = x, y
        relax(springs)
        relax(springs)
    return round(knots[-1].x, 6), round(knots[-1].y, 6)


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (6.994555, 12.230634)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("cloth", main)
