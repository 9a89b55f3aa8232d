"""Small ints: a sieve, a bitwise CRC and Collatz chains."""

from __future__ import annotations


def count_primes(limit: int) -> int:
    composite = [False] * limit
    count = 0
    for number in range(2, limit):
        if not composite[number]:
            count += 1
            for multiple in range(number * number, limit, number):
                composite[multiple] = True
    return count


def crc16(data: bytes) -> int:
    crc = 0xFFFF
    for byte in data:
        crc ^= byte << 8
        for _ in range(8):
            crc = (crc << 1 ^ 0x1021 if crc & 0x8000 else crc << 1) & 0xFFFF
    return crc


def chain_length(number: int) -> int:
    steps = 0
    while number != 1:
        number = number // 2 if number % 2 == 0 else 3 * number + 1
        steps += 1
    return steps


def compute() -> object:
    return count_primes(40000), crc16(bytes(range(256)) * 16), max(range(1, 900), key=chain_length)


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (4203, 3945, 871)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("checksums", main)
