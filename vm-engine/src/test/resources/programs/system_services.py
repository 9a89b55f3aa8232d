"""Warnings, weak references, abstract classes, context variables, time and marshal."""

import abc
import atexit
import collections.abc
import contextvars
import gc
import marshal
import sys
import threading
import time
import warnings
import weakref

atexit.register(print, "second at exit")
atexit.register(print, "first at exit")


def old():
    warnings.warn("old", DeprecationWarning, stacklevel=2)


for action in "default", "always", "ignore":
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter(action)
        for _ in range(2):
            old()
    print(action, [(str(w.message), w.lineno) for w in caught])


class Node:
    def __add__(self, other):
        return "added"


def watch():
    node = Node()
    proxy = weakref.proxy(node)
    print(weakref.ref(node) is weakref.ref(node), proxy + 1, isinstance(proxy, Node))
    return proxy, weakref.ref(node, lambda dead: print("gone", dead()))


proxy, reference = watch()
gc.collect()
try:
    proxy + 1
except ReferenceError as error:
    print(error)


class Shape(abc.ABC):
    @abc.abstractmethod
    def area(self): ...


class Row:
    def __len__(self):
        return 0


print(Shape.__abstractmethods__, isinstance(Row(), collections.abc.Sequence))
collections.abc.Sequence.register(Row)
match Row():
    case []:
        print("a sequence", isinstance(Row(), collections.abc.Sequence))

user = contextvars.ContextVar("user", default="nobody")
token = user.set("outer")
context = contextvars.copy_context()
context.run(user.set, "inner")
print(user.get(), context[user], user.reset(token), user.get())

lock = threading.Lock()
print(lock.acquire(), lock.acquire(timeout=0.001), threading.current_thread().name)

for seconds in 0, 1_609_459_200, 1_735_516_800, -86_401:
    print(time.strftime("%c|%G-W%V-%u|%j %U %W|%I%p %y %%", time.gmtime(seconds)))
print(time.mktime(time.localtime(1e9)))

value = [None, True, -(2**70), 1.5, 2j, "é", b"b", (1,), {1: {2}}, frozenset()]
print(marshal.loads(marshal.dumps(value)) == value, marshal.dumps(2**40, 2))

try:
    raise KeyError(1)
except KeyError:
    print(sys.exc_info()[:2], sys._getframe().f_code.co_name)
