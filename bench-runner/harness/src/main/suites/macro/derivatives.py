"""Method dispatch: differentiates, simplifies and evaluates expression trees."""

from __future__ import annotations


class Term:
    def value(self, x: int) -> int:
        raise NotImplementedError

    def derive(self) -> Term:
        raise NotImplementedError

    def is_number(self, number: int) -> bool:
        return False

    def size(self) -> int:
        return 1


class Number(Term):
    def __init__(self, number: int) -> None:
        self.number = number

    def value(self, x: int) -> int:
        return self.number

    def derive(self) -> Term:
        return Number(0)

    def is_number(self, number: int) -> bool:
        return self.number == number


class Variable(Term):
    def value(self, x: int) -> int:
        return x

    def derive(self) -> Term:
        return Number(1)


class Pair(Term):
    def __init__(self, left: Term, right: Term) -> None:
        self.left = left
        self.right = right

    def size(self) -> int:
        return super().size() + self.left.size() + self.right.size()


class Sum(Pair):
    def value(self, x: int) -> int:
        return self.left.value(x) + self.right.value(x)

    def derive(self) -> Term:
        return add(self.left.derive(), self.right.derive())


class Product(Pair):
    def value(self, x: int) -> int:
        return self.left.value(x) * self.right.value(x)

    def derive(self) -> Term:
        return add(multiply(self.left.derive(), self.right), multiply(self.left, self.right.derive()))


def add(left: Term, right: Term) -> Term:
    if left.is_number(0):
        return right
    return left if right.is_number(0) else Sum(left, right)


def multiply(left: Term, right: Term) -> Term:
    if left.is_number(0) or right.is_number(1):
        return left
    return right if right.is_number(0) or left.is_number(1) else Product(left, right)


def compute() -> object:
    term: Term = Number(1)
    for root in range(1, 10):
        term = multiply(term, add(Variable(), Number(root)))
    for _ in range(4):
        term = term.derive()
    return term.size(), [term.value(x) for x in range(-2, 3)]


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (21763, [152712, 1614816, 6463800, 18267984, 42410088])

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("derivatives", main)
