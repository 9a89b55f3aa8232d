"""A container that changes under an operation gives a result or a Python error."""
import heapq
from collections import OrderedDict, deque


class Clearing:
    """Empties its victim whenever it is compared or used as an index."""

    def __init__(self, victim):
        self.victim = victim

    def __eq__(self, other):
        self.victim.clear()
        return False

    __lt__ = __gt__ = __eq__

    def __hash__(self):
        return 1

    def __index__(self):
        self.victim.clear()
        return 1


def attempt(container, action):
    try:
        print(action(container, Clearing(container)), len(container))
    except (LookupError, RuntimeError, ValueError) as error:
        print(type(error).__name__, error)


attempt([1, 2, 3], lambda c, x: c[x])
attempt([1, 2, 3], lambda c, x: c[x:])
attempt([1, 2, 3], lambda c, x: c.insert(x, 0))
attempt([1, 2, 3], lambda c, x: c.remove(x))
attempt([1, 2, 3], lambda c, x: c.count(x))
attempt([1, 2, 3], lambda c, x: c * x)
attempt([1, 2, 3], lambda c, x: c < [x, 2, 3])
attempt([1, 2, 3], heapq.heappush)
attempt({1: 2}, lambda c, x: c.setdefault(x, 5))
attempt({1, 2}, lambda c, x: c.add(x))
attempt({1, 2}, lambda c, x: c & {x})
attempt(deque([1, 2]), lambda c, x: x in c)
attempt(deque([1, 2]), lambda c, x: c.remove(x))
attempt({1: 2}, lambda c, x: [c.update({k + 1: 0}) for k in c])
attempt({1: 2}, lambda c, x: [c.update({k: c.pop(k)}) for k in c])
attempt({1, 2}, lambda c, x: [c.pop() for _ in c])
attempt(deque([1, 2]), lambda c, x: [c.rotate() for _ in c])
attempt(OrderedDict(a=1, b=2), lambda c, x: [c.move_to_end(k) for k in c])
