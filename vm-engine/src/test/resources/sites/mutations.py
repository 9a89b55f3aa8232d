"""Changes classes, descriptors, functions and globals at random under warm sites, and logs what each site gives."""

import builtins
import random

WORLD = """
import types

class Meta(type): pass
class OtherMeta(type):
    x = property(lambda cls: "other meta")
class Marker:
    def __repr__(self): return "marker"
class Getter:
    def __get__(self, instance, owner): return "getter"
    def __repr__(self): return "a getter"
class Base:
    def m(self, k=1): return ("base", k)
class Plain(Base):
    def __init__(self, v=0): self.x = v
    def m(self, k=2): return ("plain", k, super().m(k))
class Made(Base):
    def __init__(self, v): self.x = v
class Other(Base): pass
class Slotted:
    __slots__ = ("x",)
class Fancy(metaclass=Meta):
    x = Marker()
class Listy(list): pass
class Error(Exception):
    def m(self, k=3): return ("error", k)

module = types.ModuleType("module")
module.x = 1
classes = [Base, Plain, Made, Other, Slotted, Fancy, Listy, Error, Marker, Getter, Meta]
objects = [Plain(), Made(1), Other(), Slotted(), Fancy(), Listy(), Error(), Plain, Fancy, module]
g = 1
def f(a, b=2): return ("f", a, b)
def other(a, b=3, *rest): return ("other", a, b)
"""

SITES = [
    "o.x", "o.m()", "o.m(5)", "o.__class__.__name__", "o[0]", "1 if o else 0", "o.x = 7", "Made(4).x", "Plain().x",
    "f(1)", "f(1, 2)", "f(1, b=5)", "g + 1", "len('ab')", "isinstance(o, Base)", "str(g)",
]  # fmt: skip

NAMES = ["x", "x", "x", "m", "m", "y"]
VALUES = [
    "3", "'text'", "Marker()", "Getter()", "f", "other", "property(lambda self: 'property')",
    "property(lambda self: 'settable', lambda self, value: None)", "staticmethod(f)", "classmethod(f)", "module",
]  # fmt: skip
HOOKS = {
    "__get__": "lambda self, instance, owner: 'hooked get'",
    "__set__": "lambda self, instance, value: None",
    "__getattr__": "lambda self, name: 'fallback'",
    "__getattribute__": "lambda self, name: 'intercepted'",
    "__setattr__": "lambda self, name, value: None",
    "__getitem__": "lambda self, key: ('item', key)",
    "__bool__": "lambda self: False",
    "__len__": "lambda self: 0",
    "__init__": "lambda self, v=9: setattr(self, 'x', ('init', v))",
    "__new__": "lambda cls, *args: 5",
}
OTHERS = [
    "{o}.__dict__", "{o}.__dict__ = {{'x': 'replaced'}}", "{o}.__dict__.clear()", "{o}.__class__ = {c}",
    "Plain.__bases__ = (Other,)", "Plain.__bases__ = (Base,)", "Fancy.__class__ = OtherMeta", "Fancy.__class__ = Meta",
    "vars({c})['x'].__init__(lambda self: 'reinitialized')", "vars({c})['x'].__class__ = Getter",
    "vars({c})['x'].fget.__code__ = (lambda self: 'recoded').__code__", "f.__defaults__ = (8, 9)",
    "f.__defaults__ = None", "f.__code__ = other.__code__", "Made.__init__.__defaults__ = (6,)", "g = 2.5", "g = 4",
    "del g", "len = lambda v: 'global len'", "del len", "__builtins__['len'] = lambda v: 'built-in len'",
    "str = repr", "globals()['extra%d' % len(globals())] = 0", "module.__getattr__ = lambda name: 'module fallback'",
    "module.__class__ = type('Module', (types.ModuleType,), {{'__get__': lambda *args: 'module get'}})",
    "Made.__abstractmethods__ = {{'m'}}", "Made.__abstractmethods__ = set()",
]  # fmt: skip


def mutation(rng):
    c = f"classes[{rng.randrange(11)}]"
    o = f"objects[{rng.randrange(10)}]"
    name, value, hook = rng.choice(NAMES), rng.choice(VALUES), rng.choice(list(HOOKS))
    options = [
        f"{c}.{name} = {value}",
        f"{o}.{name} = {value}",
        f"del {c}.{name}",
        f"del {o}.{name}",
        f"{c}.{hook} = {HOOKS[hook]}",
        f"del {c}.{hook}",
        rng.choice(OTHERS).format(c=c, o=o),
    ]
    return rng.choices(options, [5, 3, 2, 2, 2, 1, 6])[0]


def outcome(action, *arguments):
    try:
        value = action(*arguments)
    except Exception as error:
        return type(error).__name__
    return repr(value) if type(value) in (int, float, str, bool) else describe(value)


def describe(value):
    if type(value) is tuple:
        return [item if type(item) in (int, str) else describe(item) for item in value]
    return type.__dict__["__name__"].__get__(type(value))


def play(seed, steps):
    rng = random.Random(seed)
    world = {"__builtins__": dict(vars(builtins)), "__name__": "world"}
    exec(WORLD, world)
    sites = []
    for target in world["objects"]:
        for text in SITES:
            statement = text if " = " in text else f"return {text}"
            exec(f"def site(o): {statement}", world)
            sites.append((text, world["site"], target))
    log = []
    for _ in range(steps):
        change = mutation(rng)
        log.append(f"{change}: {outcome(exec, change, world)}")
        # Sixty runs outlast the misses that a form tolerates, so some sites specialize afresh.
        for index, (text, site, target) in enumerate(sites):
            seen = [outcome(site, target) for _ in range(60 if rng.random() < 0.05 else 3)]
            log.append(f"{index} {text}: {seen[0]} {seen[-1]}")
    return log
