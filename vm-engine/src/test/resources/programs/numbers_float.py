"""Floats and complex numbers: exact text in both directions, rounding, hashes and errors."""

import struct
import zlib


def show(*expressions):
    for expression in expressions:
        try:
            print(expression, "->", ascii(eval(expression)))
        except Exception as error:
            print(expression, "raises", type(error).__name__, ascii(str(error)))


def samples():
    state = 1
    for _ in range(300):
        state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
        yield struct.unpack("d", struct.pack("Q", state % (0x7FF << 52)))[0]
        yield state % 10**6 / 10 ** (state % 7)
    yield from (2.0**exponent for exponent in range(-1074, 1024, 7))


for text in (repr, float.hex, hash, float.as_integer_ratio, lambda x: (round(x, 2), f"{x:.3f} {x:.4e} {x:g} {x:.17}")):
    print(zlib.crc32(str([text(x) for x in samples()]).encode()))
print(all(float(repr(x)) == x == float.fromhex(x.hex()) for x in samples()))
inf, nan = float("inf"), float("nan")
show(
    "2e23, 1e23, 5e-324, 1e-323, 2.0**-44, 1e16, 1e15, 1e-4, 1e-5, -0.0, 0.1 + 0.2",
    "round(2.675, 2), round(0.5), round(1.5), round(-0.04, 1), round(1250.0, -2), round(1.5, 10**20)",
    "round(1.7e308, -308)", "f'{0.125:.2f} {0.5:.0f} {9.995:.3g} {1e5:#.3g} {100.0:.3} {-0.001:z.1f} {inf:010F}'",
    "f'{1234.5:_^12,.1f} {5e-324:.3e} {0.1:.20f} {1.0:#.0e} {0.0:e}'",
    "float(' 1_0.5e-1 '), float('-Infinity'), float(b'.5'), float('5.')", "float('1_.0')", "float('1f')", "float('0x1')",
    "float.fromhex('0x.8p-1074'), float.fromhex('0x.81p-1074'), float.fromhex('-1P4')", "float.fromhex('0x1p1024')",
    "-7.5 // 2, -7.5 % 2, 6.0 % -3, divmod(-1.0, inf), 1**nan, (-1.0) ** inf", "1.0 % 0", "0.0**-1", "10.0**400",
    "2.0**63 == 2**63, 2.0**63 > 2**63 - 1, inf > 10**400, -inf < -(10**400), 1e308 < 10**400, nan != 1",
    "complex('(1-j)'), complex('-1e3J'), complex('1e+2+infj'), complex(1j, 1j), complex(-0.0, -0.0)",
    "complex('1+')", "complex('1 + 2j')", "complex([])", "(1 + 2j) / (3 - 4j), (1 + 1j) ** -2, abs(3 + 4j), hash(1.5 - 2j)",
    "1j / 0", "0j**-1", "1j < 2j", "f'{1 + 2j:>16.2f} {2j:+} {1234.5 - 1j:,}'", "type((-8) ** 0.5), 2**70 + 0j == 2**70",
)
