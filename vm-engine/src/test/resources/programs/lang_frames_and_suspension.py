"""Operands pending across a yield, handlers in generators, and frames after they end."""
import sys


def drive(generator, *values):
    seen = [next(generator)]
    try:
        for value in values:
            seen.append(generator.send(value))
    except StopIteration as stop:
        seen.append(("returned", stop.value))
    return seen


def pending():
    items = [1]
    total = len(items) + (yield "a") * (items.append(2) or len(items))
    items[(yield "index")] += yield "amount"
    chained = 1 < (yield "b") < (yield "skipped")
    return total, items, chained, "-".join([str((yield "c")), "z"]), {(yield "key"): (yield "value")}


print(drive(pending(), 10, 0, 5, 0, 7, "k", "v"))


def handling():
    try:
        raise KeyError("inner")
    except KeyError:
        yield repr(sys.exception())
        yield repr(sys.exception())
    yield repr(sys.exception())


steps = handling()
print(next(steps), sys.exception())
try:
    raise ValueError("outer")
except ValueError:
    print(next(steps), next(steps))


def leaving():
    for attempt in range(3):
        try:
            try:
                if attempt == 0:
                    continue
                return attempt
            finally:
                print("inner", attempt)
        finally:
            if attempt == 1:
                continue


print(leaving())


def cleaning():
    try:
        try:
            1 / 0
        except ZeroDivisionError as error:
            yield error.__traceback__.tb_frame
    finally:
        print("closed by clear")


owner = cleaning()
frame = next(owner)
print(frame.f_lineno - frame.f_code.co_firstlineno, sorted(frame.f_locals))
frame.clear()
print(frame.f_locals, owner.gi_frame)

try:
    print >> sys.stderr  # noqa: F633
except TypeError as error:
    print(error)
