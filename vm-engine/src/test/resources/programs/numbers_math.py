"""math and cmath: exact results, special values and the two kinds of error."""

import cmath
import math


def show(*expressions):
    for expression in expressions:
        try:
            print(expression, "->", ascii(eval(expression)))
        except Exception as error:
            print(expression, "raises", type(error).__name__, ascii(str(error)))


inf, nan = math.inf, math.nan
for name in "sqrt exp log log2 log10 log1p sin acos asinh acosh atanh cosh erf erfc gamma lgamma cbrt".split():
    results = []
    for x in (-inf, -20.5, -1.0, -0.0, 1e-9, 0.3, 1.0, 2.5, 8.0, 100.25, 1e3, inf, nan):
        try:
            results.append(f"{getattr(math, name)(x):.12g}")
        except (ValueError, OverflowError) as error:
            results.append(type(error).__name__)
    print(name, *results)
points = [0.5 - 2j, complex(-4, -0.0), 1 + 0j, complex(inf, 1), complex(-inf, nan), complex(0, inf), 1e308 + 1e308j]
for name in "sqrt exp log sin cosh tan tanh acos asin atan acosh atanh".split():
    results = []
    for z in points:
        try:
            results.append(f"{getattr(cmath, name)(z):.11g}")
        except (ValueError, OverflowError) as error:
            results.append(type(error).__name__)
    print(name, *results)
show(
    "math.fsum([0.1] * 10), math.fsum([1e100, 1, -1e100]), math.fsum([2.0**53, 1.0, 2.0**-100])", "math.fsum([inf, -inf])",
    "math.sumprod([0.1] * 10, [1] * 10), math.sumprod([2**70], [3]), math.prod([2, 1.5], start=2)",
    "math.hypot(3, 4, 12), math.hypot(1e308, 1e308), math.hypot(nan, inf), math.dist((0, 0), (1, 1)), math.hypot()",
    "all(math.isqrt(n * n - 1) + 1 == n == math.isqrt(n * n) for n in (3**k for k in range(120)))",
    "math.factorial(25), math.comb(70, 35), math.perm(2**64, 2), math.gcd(-(2**63), 6), math.lcm(4, 6, 0)",
    "math.log(10**400), math.log2(2**2000), math.log2(5e-324), math.log(8, 2)", "math.log(-(10**400))", "math.log(2, 1)",
    "math.frexp(5e-324), math.ldexp(1.5, -1074), math.modf(-2.5), math.nextafter(-5e-324, 1, steps=3), math.nextafter(5e-324, -0.0)", "math.ldexp(1, 2**70)",
    "math.floor(-0.5), math.ceil(2**70), math.remainder(5, 2), math.fmod(-5, 3), math.isclose(1, 1 + 1e-10)", "math.pow(0, -1)",
)
