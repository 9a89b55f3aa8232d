"""Slices, deques, ordered dicts and ranges agree with plain lists."""
from collections import OrderedDict, deque
from itertools import product

bounds = [None, -9, -2, 0, 3, 9]
for start, stop, step in product(bounds, bounds, [None, 2, 3, -1, -2, 2**64]):
    part = slice(start, stop, step)
    chosen = list(range(*part.indices(7)))
    items = list(range(7))
    assert items[part] == chosen == list(range(7)[part]) == list(tuple(items)[part])
    del items[part]
    assert items == [i for i in range(7) if i not in chosen]

model, queue, ordered = [], deque(), OrderedDict()
for n in range(1500):
    choice, position = n * n // 7 % 7, n * 31 % (len(model) or 1)
    if choice < 3 or not model:
        model.append(n)
        queue.append(n)
        ordered[n] = n
    elif choice < 6:
        key = model.pop(position)
        del queue[position]
        place = len(model) if n % 3 == 0 else 0
        model.insert(place, key)
        queue.insert(place, key)
        ordered.move_to_end(key, last=n % 3 == 0)
    else:
        assert model.pop(-(n % 2)) == (queue.pop() if n % 2 else queue.popleft()) == ordered.popitem(n % 2)[0]
    if n % 25 == 0:
        assert model == list(queue) == list(ordered) == list(reversed(ordered))[::-1]
        assert all(ordered[key] == key for key in model)
print(len(model), model[:5], deque("abc", 4) * 3, deque(range(9), 2))

for edge in (2**63 - 2, -(2**63) - 1, 2**80):
    numbers = range(edge, edge + 4)
    print(list(numbers), next(reversed(numbers)), numbers.index(edge + 3), numbers[::-3])
whole = range(-(2**63), 2**63 - 1)
print(whole[-1], whole.index(0), next(reversed(whole)), list(range(0, -(2**63), -(2**63))), 2.0 in range(3))


class Name(str):
    pass


names = [f"key number {n}" for n in range(40)]
print(all(Name(name) in dict.fromkeys(names) for name in names))
print(sum([0.1] * 10), sum([2**62] * 3), sum([1, 1e100, 1.0, -1e100]), sum([(1,), (2,)], ()), max([], default=None))
