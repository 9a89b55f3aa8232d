"""Sets of numbers and tuples come out in CPython's order, after any sequence of operations."""
import operator

seed = 1


def draw(limit):
    global seed
    seed = (seed * 1103515245 + 12345) % 2**31
    return (seed >> 8) % limit


def some(most):
    return [draw(400) - 50 for _ in range(draw(most))]


binary = [operator.or_, operator.and_, operator.sub, operator.xor]
binary += [operator.ior, operator.iand, operator.isub, operator.ixor]
methods = ["union", "intersection", "difference", "symmetric_difference"]
methods += ["update", "difference_update", "symmetric_difference_update"]
current = set()
for block in range(8):
    digest = 0
    for _ in range(150):
        choice = draw(6)
        if choice == 0:
            current = binary[draw(8)](current, set(some(90)))
        elif choice == 1:
            other = [list, dict.fromkeys, frozenset][draw(3)](some(90))
            current = getattr(current, methods[draw(7)])(other) or current
        elif choice == 2:
            for key in some(60):
                current.discard(key)
        elif choice == 3:
            for key in some(30):
                current.add(key)
        elif choice == 4 and current:
            digest += current.pop()
        else:
            current = current.copy()
        digest = hash((digest, tuple(current), frozenset(current)))
    print(block, len(current), digest)

print(*map(set, [[(1, 2), (2, 1), (), (0.5, -1)], [2**70, -1, -2, 1.5, True]]))
print(dict.fromkeys([9, 1, 17]).keys() | [25, 3], [8, 16, 0] - dict.fromkeys([16]).keys())
print(hash(None), {1} in {frozenset({1})}, hash(range(0)) == hash(range(5, 5)), hash(slice(1, 2, 3)))
