"""Dataclasses: creates, compares, hashes, replaces and prints bookings."""

from __future__ import annotations

import zlib
from dataclasses import asdict, dataclass, field, replace


@dataclass(frozen=True, order=True)
class Money:
    cents: int
    currency: str = "EUR"

    def __add__(self, other: Money) -> Money:
        return Money(self.cents + other.cents, self.currency)


@dataclass
class Booking:
    account: str
    amount: Money
    tags: list[str] = field(default_factory=list)
    cleared: bool = False

    def __post_init__(self) -> None:
        if self.amount.cents > 4000:
            self.tags.append("large")


def compute() -> object:
    bookings = [Booking(f"account{n % 30}", amount=Money(n * 91 % 5000)) for n in range(2500)]
    balances: dict[str, Money] = {}
    for booking in bookings:
        balances[booking.account] = balances.get(booking.account, Money(0)) + booking.amount
    cleared = [replace(booking, cleared=True) for booking in bookings[::5]]
    text = repr(cleared) + repr([asdict(booking) for booking in cleared[:150]])
    distinct = len({booking.amount for booking in bookings})
    return max(balances.values()).cents, distinct, bookings.index(bookings[-1]), zlib.crc32(text.encode())


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (217932, 2500, 2499, 1670990743)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("ledger", main)
