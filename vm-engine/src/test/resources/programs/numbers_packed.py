"""struct and array lay numbers out as CPython does on 64-bit Unix."""

import struct
from array import array


def show(*expressions):
    for expression in expressions:
        try:
            print(expression, "->", ascii(eval(expression)))
        except Exception as error:
            print(expression, "raises", type(error).__name__, ascii(str(error)))


show(
    "[struct.calcsize(f) for f in ('bi', '<bi', 'b0q', '3s2h', '=l', 'l')]", "struct.calcsize('3')", "struct.calcsize('<P')",
    "struct.pack('>hQ?c3s4px', -2, 2**64 - 1, [0], b'c', b'abcd', b'abcd')", "struct.unpack('<qQ', b'\\xff' * 16)",
    "[struct.unpack('e', struct.pack('e', x))[0] for x in (65519, 6e-8, 2049, -0.0, 0.1)]", "struct.pack('<e', 65520.0)",
    "struct.pack('b', 128)", "struct.pack('<H', -1)", "struct.pack('i', 1.0)", "struct.pack('ii', 1)", "struct.unpack('i', b'')",
    "struct.unpack_from('B', b'abc', -1), list(struct.iter_unpack('<h', b'abcd'))", "struct.unpack_from('<h', b'abc', 2)",
    "array('f', [0.1]), array('u', 'a\\U0001f600'), array('H', b'abcd'), array('Q', [2**64 - 1]) * 2",
    "array('b', [1, 2]) < array('d', [1, 2.5]), memoryview(array('i', [1, -1])).tolist()", "array('B', [256])", "array('z')",
)
items = array("h", range(10))
items[1:3] = items
del items[::-3]
items.insert(-1, 300)
items += items[::4]
print(items.pop(2), items.index(300), items)
items.byteswap()
rebuild, arguments, _ = items.__reduce_ex__(3)
print(items.tobytes().hex(), rebuild(*arguments) == items)
struct.pack_into("<h", items, 2, -5)
print(items[1])
