"""Strings: parses records, and formats them as a report in three styles."""

from __future__ import annotations

import zlib

RECORDS = "\n".join(
    f" customer_{n % 97} ;{n * 7 % 1000}.{n % 100:02};  {'spare part kit'[: 5 + n % 9]};2024-{n % 12 + 1}-{n % 28 + 1}"
    for n in range(1500)
)


def compute() -> object:
    report = ""
    for number, record in enumerate(RECORDS.splitlines(), 1):
        customer, price, item, date = [field.strip() for field in record.split(";")]
        name = customer.replace("_", " ").title()
        year, month, day = map(int, date.split("-"))
        amount = float(price) * 1.19
        report += f"{number:>5} {name:<14}{amount:10,.2f} "
        report += "%02d.%02d.%d " % (day, month, year)  # noqa: UP031
        report += "{} [{}]\n".format(item.upper().ljust(14, "."), "x" if item.endswith("t") else " ")
    return len(report), zlib.crc32(report.encode())


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (91500, 3898666729)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("invoices", main)
