"""bytes, bytearray and memoryview share their methods and lend their memory."""

import array
import copy


def attempt(function, *arguments, **options):
    try:
        return ascii(function(*arguments, **options))
    except (LookupError, TypeError, ValueError) as error:
        return f"{type(error).__name__}: {error!s}"


for kind in bytes, bytearray:
    data = kind(b" It's \xe9\x1cb\r\n")
    print(data, data.split(), data.title(), data.strip().partition(b"'"), data.splitlines(), data[::-3])
    print(data.find(0xE9), 32 in data, data.translate(None, b" \r\n"), data.hex(":", -4), kind.fromhex("61 6a"))
    print(kind(b"-").join([b"a", bytearray(b"b"), memoryview(b"c")]), kind(b"\xff") > b"a", kind(2) * 2)
    for source in [256], "text", -1, 1.5:
        print(attempt(kind, source))

queue = bytearray(range(10))
del queue[:3]
queue[1:2] = queue
del queue[::-2]
queue *= 2
queue.insert(-1, 99)
queue[::6] = b"abc"
print(list(queue), queue.pop(0), copy.deepcopy(queue) == queue, attempt(queue.__setitem__, slice(0, 4, 2), b"x"))

memory = bytearray(b"abcdefgh")
view = memoryview(memory)
view[1:] = view[:-1]
view[::-4] = b"XY"
view.cast("h")[0] = -2
print(memory, view[::2].tobytes(), view.cast("B", (2, 4)).tolist(), view.cast("B", (2, 4))[1, -1])
print(view[::2].strides, view[::2].contiguous, memoryview(array.array("d", [1, 2])) == b"\x01\x02")
print(attempt(view.__setitem__, 0, 256), attempt(hash, view), attempt(view.cast, "i", [3]), sep="\n")
with view.toreadonly() as frozen:
    print(attempt(frozen.__setitem__, 0, 1), hash(memoryview(b"ab")) == hash(b"ab"))
print(attempt(len, frozen))


class Lender:
    def __buffer__(self, flags):
        return memoryview(b"lent")

    def __release_buffer__(self, view):
        print("released", bytes(view))


with memoryview(Lender()) as lent:
    print(lent[0])
print(b"a " + Lender())


class Watched(bytearray):
    def __buffer__(self, flags):
        return super().__buffer__(flags)

    def __release_buffer__(self, view):
        print("released once")
        super().__release_buffer__(view)


memoryview(Watched(b"a")).release()
