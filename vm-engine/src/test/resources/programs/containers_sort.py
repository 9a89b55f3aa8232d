"""Sorting is stable, and survives comparisons that lie, raise or change the list."""
from functools import cmp_to_key

nan = float("nan")
print(sorted([3.0, nan, 1.0, 2.0, nan, 0.0]), sorted([2**70, 1, -(2**70), 0.5, True]))

for size in (0, 1, 2, 63, 64, 65, 500, 2000):
    for step in (1, -1, 37):
        pairs = [(i * step % 101, i) for i in range(size)]
        expected = [pair for rank in range(101) for pair in pairs if pair[0] == rank] if size < 600 else sorted(pairs)
        assert sorted(pairs, key=lambda pair: pair[0]) == expected == sorted(pairs)
        assert sorted(pairs, key=lambda pair: -pair[0], reverse=True) == expected

answers = iter(range(10**9))
items = list(range(700))
items.sort(key=cmp_to_key(lambda a, b: next(answers) * 7919 % 5 - 2))
print(sorted(items) == list(range(700)))


def failing(a, b):
    if next(answers) == 2500:
        raise LookupError("enough")
    return a * 37 % 701 - b * 37 % 701


answers = iter(range(10**9))
try:
    items.sort(key=cmp_to_key(failing))
except LookupError as error:
    print(error, sorted(items) == list(range(700)))

items = [3, 1, 2]
try:
    items.sort(key=lambda item: items.append(len(items)) or item)
except ValueError as error:
    print(error, items)

# Long lists of one kind of key take a faster way, which must give the order that comparing them does.
kinds = [
    [0, 1, -1, 2**63 - 1, 2**63 - 2, -(2**63), 1 - 2**63, 7],
    [0.0, -0.0, 5e-324, -5e-324, 1.0, 1.0 + 2**-52, -1.0, float("inf"), float("-inf")],
    ["", "\0", "a", "a\0", "\xfez", "\xffz", "\u0100a", "\u0101", "\U0001f600", "\uffffz", "long text b", "long text a"],
    [2, 1.5, True, 2**70],
]
by_comparing = cmp_to_key(lambda a, b: (a > b) - (a < b))
for kind in kinds:
    plain = [kind[i * i // 3 % len(kind)] for i in range(90)] + kind
    for keys in (plain, [(key, i % 3) for i, key in enumerate(plain)]):
        for reverse in (False, True):
            assert repr(sorted(keys, reverse=reverse)) == repr(sorted(keys, key=by_comparing, reverse=reverse))
    print(ascii(sorted(plain)[::20]))
