"""Exceptions: validates form entries, a third of which are wrong."""

from __future__ import annotations

from collections import Counter


class Invalid(Exception):
    def __init__(self, field: str) -> None:
        super().__init__(f"bad {field}")
        self.field = field


class Transaction:
    def __init__(self, outcomes: Counter[str]) -> None:
        self.outcomes = outcomes

    def __enter__(self) -> None:
        self.outcomes["begun"] += 1

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.outcomes["rolled back" if kind else "committed"] += 1


def read_number(entry: dict[str, str], field: str) -> int:
    try:
        return int(entry[field])
    except (KeyError, ValueError) as error:
        raise Invalid(field) from error


def validate(entry: dict[str, str]) -> int:
    age = read_number(entry, "age")
    if age > 90:
        raise Invalid("range")
    return age + read_number(entry, "rooms")


ENTRIES = [{"age": str(n % 100) if n % 7 else "old", "rooms" if n % 9 else "room": "3"} for n in range(6000)]


def compute() -> object:
    outcomes: Counter[str] = Counter()
    total = 0
    for entry in ENTRIES:
        try:
            with Transaction(outcomes):
                total += validate(entry)
        except Invalid as error:
            outcomes[error.field] += 1
        finally:
            total += 1
    return total, sorted(outcomes.items())


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (
    205654,
    [("age", 858), ("begun", 6000), ("committed", 4160), ("range", 462), ("rolled back", 1840), ("rooms", 520)],
)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("validation", main)
