"""Warm calls with keywords bind, and fail, as cold ones do."""


def f(a, /, b, c=3, *rest, d, e=5, **more):
    return a, b, c, rest, d, e, more


class Holder:
    method = f


def changing():
    f.__kwdefaults__ = {"e": "changed"}
    return 0


bound = Holder().method
for text in [
    "f(1, 2, d=4)", "f(1, d=4, b=2, e=6)", "f(1, 2, 3, 4, d=5)", "f(1, 2, a=9, d=4)", "f(1, 2, b=2, d=4)", "f(1, d=4)",
    "f(1, 2)", "bound(b=2, d=4)[1:]", "Holder().method(2, d=4)[1:]", "f(1, 2, d=changing())",
]:
    site = eval("lambda: " + text)
    seen = set()
    for _ in range(5):
        try:
            seen.add(repr(site()))
        except TypeError as error:
            seen.add(str(error))
    print(text, seen)
