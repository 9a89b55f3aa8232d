"""Closures: a calculator made of parser combinators."""

from __future__ import annotations

import operator
from typing import Callable, Optional, Tuple  # noqa: UP035

Parsed = Optional[Tuple[int, int]]  # noqa: UP006
Parser = Callable[[str, int], Parsed]


def number(text: str, at: int) -> Parsed:
    end = at
    while end < len(text) and text[end].isdigit():
        end += 1
    return (int(text[at:end]), end) if end > at else None


def either(first: Parser, second: Parser) -> Parser:
    return lambda text, at: first(text, at) or second(text, at)


def between(opening: str, inner: Parser, closing: str) -> Parser:
    def parse(text: str, at: int) -> Parsed:
        parsed = inner(text, at + 1) if text.startswith(opening, at) else None
        return (parsed[0], parsed[1] + 1) if parsed and text.startswith(closing, parsed[1]) else None

    return parse


def chain(operand: Parser, operators: dict[str, Callable[[int, int], int]]) -> Parser:
    def parse(text: str, at: int) -> Parsed:
        left = operand(text, at)
        while left and left[1] < len(text) and text[left[1]] in operators:
            right = operand(text, left[1] + 1)
            left = right and (operators[text[left[1]]](left[0], right[0]) % 100003, right[1])
        return left

    return parse


def counted(parser: Parser) -> tuple[Parser, Callable[[], int]]:
    calls = 0

    def parse(text: str, at: int) -> Parsed:
        nonlocal calls
        calls += 1
        return parser(text, at)

    return parse, lambda: calls


SOURCE = "+".join(f"({n}*({n % 17}+{n % 5}*3)-({n % 31}-2))*7" for n in range(1200))


def compute() -> object:
    atom, atoms = counted(either(number, between("(", lambda text, at: expression(text, at), ")")))
    expression: Parser = chain(chain(atom, {"*": operator.mul}), {"+": operator.add, "-": lambda a, b: a - b})
    return expression(SOURCE, 0), atoms()


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = ((48829, 27789), 12000)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("combinators", main)
