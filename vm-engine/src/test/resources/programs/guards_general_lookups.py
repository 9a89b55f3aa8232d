"""What general code remembers of a class follows every change to it. getattr and setattr have no sites."""

import collections
import gc
import types
import xml.etree.ElementTree as ET


def read(instance, name):
    return getattr(instance, name, "absent")


def call_all(instances):
    return [instance.method() for instance in instances]


class Plain:
    def method(self):
        return "class's"


classes = [type(f"Sub{n}", (Plain,), {}) for n in range(5)]
instances = [each() for each in classes]
for _ in range(200):
    call_all(instances)
instances[1].method = lambda: "value"
vars(instances[2])["method"] = lambda: "in the dict"
print(call_all(instances), classes[1]().method())

early = Plain()
print(read(early, "late"))
early.late = 1
print(read(early, "late"), read(Plain(), "late"))
Plain.late = property(lambda self: "property")
print(read(early, "late"))
del Plain.late
print(read(early, "late"))


class Descriptor:
    def __get__(self, instance, owner):
        return "descriptor"


Plain.late = Descriptor()
setattr(early, "late", 2)
print(read(early, "late"))
Descriptor.__set__ = lambda self, instance, value: print("set", value)
setattr(early, "late", 3)
print(read(early, "late"))

Plain.late = module = types.ModuleType("module")
print(read(early, "late"))
module.__class__ = type("Module", (types.ModuleType, Descriptor), {})
print(read(early, "late"))
del Plain.late
Plain.__getattribute__ = lambda self, name: "overridden"
print(read(early, "late"))


class Slotted:
    __slots__ = ("member",)


class Borrower:
    __slots__ = ("own",)
    member = Slotted.member


borrower = Borrower()
borrower.own = "own"
try:
    print(read(borrower, "member"))
except TypeError as error:
    print(error)

Wide = type("Wide", (), {f"name{n}": n for n in range(3000)})
print([sum(read(Wide(), f"name{n}") for n in range(3000)) for _ in range(3)])

Pair = collections.namedtuple("Pair", "left right")


class Key(Pair):
    pass


table = {(Key(1, ("a", (True, 2))), 3): "found"}
print(table[((1, ("a", (1, 2))), 3)], Key(1, 2) in [Key(1, 2)], Key(1, 2) in [Key(1, 3)])
Key.__eq__ = lambda self, other: False
print((Key(1, 2),) in [(Key(1, 2),)])


class Table(dict):
    def __missing__(self, key):
        return "missing"


table = Table()
table["key"] = "value"
print(table["key"], table["other"])
Table.__getitem__ = lambda self, key: "own getter"
Table.__setitem__ = lambda self, key, value: print("own setter")
table["key"] = 1
print(table["key"])

root = ET.Element("root")
children = iter(root)
root.append(ET.Element("first"))
print([child.tag for child in children])
root.append(ET.Element("second"))
print(list(children), [int(text) for text in ("0", "007", "9" * 18, "9" * 19, " 1", "1_0", "-4")])

gc.collect()
print(gc.collect() or 0)
