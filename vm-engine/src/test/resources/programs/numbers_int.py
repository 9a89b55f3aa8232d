"""Ints at the edges of a machine word, from and to text and bytes, and their errors."""

import sys


def show(*expressions):
    for expression in expressions:
        try:
            print(expression, "->", ascii(eval(expression)))
        except Exception as error:
            print(expression, "raises", type(error).__name__, ascii(str(error)))


edges = [0, 1, -1, 7, -7, 2**31, 2**53 + 1, 2**63 - 1, -(2**63), 2**63, -(2**64) - 1, 10**40]
for a in edges:
    print(a, -a, abs(a), ~a, hash(a), a.bit_length(), a.bit_count(), hex(a), oct(a), round(a, -1), a**3, a << 1, a >> 63)
    row = [(a + b, a - b, a * b, a // b, a % b, a / b, a & b, a | b, a ^ b, pow(a, 5, b), a < b) for b in edges[1:]]
    print(hash(tuple(row)), [divmod(a, b) for b in (-1, -7)], a == float(a))
show(
    "1 / 10**323, 3 / 2**1075, 1 / 2**1075, (2**53 + 1) / 1, 0 / -10**30", "10**400 / 3", "float(10**400)",
    "1 // 0", "1 % 0", "2**70 / 0", "1 << -1", "0 << 2**70, -5 >> 2**70, (-1) ** (2**70 + 1), 2**-2",
    "pow(3, -1, 7), pow(3, -1, -7), pow(5, 0, 1)", "pow(2, -1, 4)", "pow(2, 3, 0)", "pow(2, 3.0, 5)",
    "int(' -1_000\\n'), int('0x_ff', 0), int('0b11', 16), int('zz', 36), int(b'12'), int('\\u0663\\u2003')",
    "int('1__0')", "int('010', 0)", "int('0x', 16)", "int('1', 37)", "int(1.5, 10)", "int([])", "int(float('nan'))",
    "int('9' * 3000) % 1009, int('f' * 5000, 16).bit_length(), int(1e22), int(-2.0**63)",
    "int('1' * 4301)", "str(10**4300)", "len(str(10**4299))",
    "(-129).to_bytes(2, 'little', signed=True), (2**64).to_bytes(9), int.from_bytes([255, 0], signed=True)",
    "(128).to_bytes(1, signed=True)", "(-1).to_bytes(1)", "int.from_bytes(3)",
    "f'{1234567:,} {255:#010_b} {-255:#X} {65:c} {5:+.1%} {True:d} {True}'", "f'{1:.2d}'", "f'{1:s}'",
    "True & True, True | 2, True ^ True, True + True, round(25, -1), round(35, -1), round(5, -30)",
)
sys.set_int_max_str_digits(0)
show("len(str(10**5000))", "sys.set_int_max_str_digits(5)")


def wrong_small_quotients():
    """Beside a multiple, the leading bits cannot decide."""
    for bits in (31, 40, 63, 64, 65, 95, 200, 1000):
        for divisor in (3**bits >> bits // 2, 1 << bits, (1 << bits) - 1):
            for quotient in (0, 1, 2, 9, 2**20 + 1, 2**29, 2**31 - 1, 2**40):
                for rest in (0, 1, divisor // 2, divisor >> 70, divisor - 1):
                    if (quotient * divisor + rest) // divisor != quotient:
                        yield bits, quotient, rest


print(list(wrong_small_quotients()))
