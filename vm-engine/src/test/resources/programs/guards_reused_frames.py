"""A frame is used again after its call, unless the program can still reach it."""

import gc
import sys
import traceback
import weakref


def inner(keep):
    return sys._getframe() if keep else None


def middle(tag, keep):
    return inner(keep)


def outer(tag, keep):
    return middle(tag, keep)


held = [outer(tag, tag % 3 == 0) for tag in range(10)]
print([(f.f_back.f_locals["tag"], f.f_back.f_back.f_locals["tag"]) for f in held if f])


def fails(number):
    return 1 // number


def catches(tag, number):
    try:
        return fails(number)
    except ZeroDivisionError as error:
        return error


def calls(tag):
    return catches(tag, tag % 2)


errors = [calls(tag) for tag in range(6)][::2]
print([[frame.f_locals.get("tag") for frame, _ in traceback.walk_tb(e.__traceback__)] for e in errors])
print([e.__traceback__.tb_frame.f_back.f_locals["tag"] for e in errors])


def sometimes_bound(bind):
    if bind:
        a = b = c = d = e = f = bind
    try:
        return a, b, c, d, e, f
    except UnboundLocalError:
        return "unbound"


def bound_or_seen(bind):
    if bind:
        late = bind
        return late
    return sorted(locals())


print([sometimes_bound(n % 2) for n in range(4)], [bound_or_seen(n % 2) for n in range(4)])


class Thing:
    pass


def closing_over(thing):
    return lambda argument: thing is argument


def passing(captured, passed):
    closing_over(captured)(passed)
    return weakref.ref(captured), weakref.ref(passed)


references = [reference for _ in range(3) for reference in passing(Thing(), Thing())]
gc.collect()
print([reference() for reference in references])


def nested(depth, *rest):
    return depth if not depth else nested(depth - 1, nested(depth - 1)) + depth + sum(rest)


print([nested(n) for n in range(7)])
