"""JSON: encodes and decodes one large document and many small ones."""

from __future__ import annotations

import json
import zlib

ORDERS = [
    {
        "id": 100000 + n,
        "customer": {"name": f"Customer {n}", "city": ("Zürich", "Oslo", "東京")[n % 3], "vip": n % 5 == 0},
        "lines": [{"sku": f"A-{n * k}", "price": n * k % 800 / 8, "count": k} for k in range(1, 2 + n % 4)],
        "note": None if n % 2 else 'Ring "twice"\nand wait',
    }
    for n in range(700)
]


def compute() -> object:
    document = json.dumps(ORDERS, sort_keys=True)
    lines = [json.dumps(order) for order in ORDERS]
    same = json.loads(document) == ORDERS == [json.loads(line) for line in lines]
    return same, zlib.crc32(document.encode())


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (True, 3367841102)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("json_orders", main)
