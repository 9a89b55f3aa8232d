"""A chain of warm `yield from`s passes items on without running the generators between."""

import sys
import traceback


def leaf(chain):
    for _ in range(4):
        received = yield [generator.gi_running for generator in chain]
    names = []
    frame = sys._getframe()
    while frame.f_back:
        names.append(frame.f_code.co_name)
        frame = frame.f_back
    received = yield names, sys.exception()
    if received == "fail":
        raise KeyError(received)
    if received == "stop":
        raise StopIteration
    if received == "again":
        next(chain[0])
    return received


def passing(inner):
    return (yield from inner), "passed"


def guarding(inner):
    try:
        raise OSError("handled")
    except OSError:
        try:
            result = yield from inner
        except (KeyError, RuntimeError, ValueError) as error:
            result = repr(error), [frame.name for frame in traceback.extract_tb(error.__traceback__)]
    yield result


for last in ("done", "fail", "stop", "again"):
    chain = []
    chain.append(guarding(passing(passing(leaf(chain)))))
    print([next(chain[0]) for _ in range(5)][-2:], chain[0].gi_running, chain[0].send(last))


def deep(depth):
    yield from deep(depth - 1) if depth else range(9)


warm = deep(60)
print([next(warm) for _ in range(4)])
sys.setrecursionlimit(40)
try:
    next(warm)
except RecursionError:
    print("too deep")
sys.setrecursionlimit(1000)
