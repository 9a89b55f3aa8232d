"""Iterators have CPython's names, know what is left, and can be made again from their reductions."""
import functools
import itertools as it
import operator
import warnings
from collections import OrderedDict, defaultdict, deque

warnings.simplefilter("ignore", DeprecationWarning)


def remake(iterator):
    function, arguments, *state = iterator.__reduce__()
    copy = function(*arguments)
    if state and state[0] is not None:
        copy.__setstate__(state[0])
    return copy


table = {1: "a", 2: "b", 3: "c"}
sources = [[1, 2, 3], (1, 2, 3), range(3), range(2**64, 2**64 + 2), table, table.items(), deque("abc")]
for iterator in [
    *map(iter, [*sources, {1, 2, 3}, OrderedDict(table).values()]),
    *map(reversed, sources),
    enumerate("abc", 2**63 - 1),
    zip("abc", range(3), strict=True),
    filter(None, [1, 0, 2]),
    it.accumulate([1, 2, 3], initial=5),
    it.chain("ab", "", "c"),
    it.combinations(range(4), 3),
    it.combinations_with_replacement("ab", 2),
    it.compress("abc", [1, 0, 1]),
    it.count(0.5, 2),
    it.cycle("ab"),
    it.dropwhile(operator.not_, [0, 1, 0]),
    it.islice(range(20), 2, 12, 4),
    it.permutations("abc", 2),
    it.product("ab", repeat=2),
    it.repeat(7, 3),
    it.starmap(pow, [(2, 3), (3, 2)]),
    it.takewhile(bool, [1, 2, 0, 3]),
    it.tee("abc")[1],
    it.zip_longest("a", "bcd", fillvalue="-"),
]:
    first = next(iterator)
    print(type(iterator).__name__, first, operator.length_hint(iterator, -1), list(it.islice(remake(iterator), 5)))

print([(key, "".join(group)) for key, group in it.groupby("aAbccC", str.lower)])
print(list(it.batched("abcde", 2)), list(it.pairwise("abc")), list(map(next, [iter("a"), iter(""), iter("b")])))


@functools.lru_cache(2)
def double(n):
    return 2 * n


print([double(n) for n in (1, 2, 1, 3, 2, 1)], double.cache_info())
print(functools.partial(functools.partial(max, 1, key=abs), -3), operator.methodcaller("f", 1, k=2))
print(defaultdict(list, a=[1]) | {"b": 2}, OrderedDict(a=1, b=2) == OrderedDict(b=2, a=1))
