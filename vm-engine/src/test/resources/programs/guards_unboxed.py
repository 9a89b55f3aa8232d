"""Numbers pass between warm arithmetic sites without boxes, and iterators refill the pairs that a loop unpacks."""

NAN = float("nan")


class Echo:
    def __radd__(self, other):
        return other

    def __gt__(self, other):
        return other is large

    def __getitem__(self, key):
        return key


def sites():
    namespace = {}
    exec(
        "def add(a, b): return a + b\n"
        "def nest(a, b, c): return a * b - (c - a) // b % (b ^ 3 | 1) + (a << 1 >> 1 & c)\n"
        "def mix(a, b, c): return (a - b) * (c / b) + a\n"
        "def less(a, b, c): return 'yes' if a - b < c else 'no'\n"
        "def below(a, b): return 'yes' if a < b else 'no'\n"
        "def item(items, a, b): return items[a - b]\n"
        "def at(items, a): return items[a]\n",
        namespace,
    )
    return namespace


def after_warming(name, warm, *cases):
    for case in cases:
        function = sites()[name]
        for _ in range(4):
            function(*warm)
        try:
            yield function(*case)
        except (ArithmeticError, IndexError, TypeError) as error:
            yield type(error).__name__


low, large, real = -(2**63), int("5000"), float("2.5")
print(*after_warming("nest", (1, 2, 3), (low, 1, 0), (2**62, -2, 1), (2**70, 3, 2**70), (-7, -2, 5), (1, 0, 1), (True, 2, 3)))
print(*after_warming("mix", (1.0, 2.0, 3.0), (NAN, 1.0, 1.0), (1e999, 1e999, 1.0), (1.0, -0.0, 1.0), (1, 2.0, 3), (-0.0, 1.0, 0.0)))
print(*after_warming("less", (3, 2, 1), (2**70, 2**70, 1), (low, 0, 0), (1, 1, 0.5), (1, 1, "a"), (2**40, 0, 2**41)))
print(*after_warming("item", ([1, 2], 1, 1), ([1, 2], 2**70 + 1, 2**70), ([1, 2], 0, 2), ([1, 2], 0, 3), ((5, 6), 1, 0)))
print(*(value is large for value in after_warming("add", (1, 2), (large, Echo()))))
print(*(value is real for value in after_warming("add", (1.0, 2.0), (real, Echo()))))
print(*(value is large for value in after_warming("at", ([1], 0), (Echo(), large))))
print(*after_warming("below", (1, 2), (large, Echo())))
print(2**53 + 1 == float(2**53), 2**53 == float(2**53), (2**53 + 1) / 3, 0 / -5, 1 < NAN, 1 != NAN, -low, -(-low))

for source in (enumerate("abc"), zip("abc", "def"), iter({1: 2, 3: 4, 5: 6}.items())):
    seen = [next(source)]
    for first, *rest in source:
        seen += rest, next(source, first)
    print(seen)
print([(i, a, b) for i, (a, b) in enumerate(zip("ab", enumerate("cd")))])


def traced(name, truth):
    print(name, end="")
    return truth


for bits in range(8):
    a, b, c = bits & 1, bits & 2, bits & 4
    if not (traced("a", a) or not traced("b", b)) or (traced("c", c) and not traced("d", a)):
        print("+", end=" ")
    else:
        print("-", end=" ")
print()
