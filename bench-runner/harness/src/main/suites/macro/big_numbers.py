"""Big ints: Mersenne primes, a square root to many digits, and modular powers."""

from __future__ import annotations


def is_mersenne_prime(exponent: int) -> bool:
    modulus = (1 << exponent) - 1
    residue = 4
    for _ in range(exponent - 2):
        residue = (residue * residue - 2) % modulus
    return residue == 0


def square_root(number: int) -> int:
    guess = 1 << (number.bit_length() + 1) // 2
    while True:
        better = (guess + number // guess) // 2
        if better >= guess:
            return guess
        guess = better


def compute() -> object:
    primes = [exponent for exponent in range(3, 260, 2) if is_mersenne_prime(exponent)]
    digits = str(square_root(2 * 10**4000))
    a, b = 0, 1
    for _ in range(10000):
        a, b = b, a + b
    return primes, digits[-12:], a % 1000003, pow(3, 2**521 - 2, 2**521 - 1)


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = ([3, 5, 7, 13, 17, 19, 31, 61, 89, 107, 127], "486024636008", 502179, 1)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("big_numbers", main)
