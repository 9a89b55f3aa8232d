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
