"""Each kind of syntax error and warning, with its place."""

import warnings

SOURCES = r"""
x = (1, 2
x = [1, 2)
x = 1)
x = 'abc
x = '''abc⏎def
x = 1__0
x = 012
x = 0b12
x = 1e+
x = a € b
x = 'é' $
x = 1 \ 2
if x:⏎pass
if x:⏎    a⏎  b
if x:⏎→a⏎        b
 x
if x⏎  pass
if x = 1: pass
if f() = 1: pass
for f() in x: pass
for x in y: pass⏎else pass
with a as 1: pass
with (a as b, c as d)⏎  pass
try: pass⏎x = 1
try: pass⏎except A, B: pass
try: pass⏎except A: pass⏎except* B: pass
try: pass⏎except: pass⏎except A: pass
for x in y:⏎ try: pass⏎ except* A: break
print "a"
f(a b)
f(a=1, b)
f(**a, b)
f(a.b=1)
f(a=)
f(a, b for b in c)
f(a=1, a=2)
[*a for a in b]
[a, b for a in c]
{1: 2, 3}
{1:}
{**a for a in b}
a if b
(*a)
*a = b
*a, *b = c
1 = a
a = f() = 1
a, b += 1
a, b: int
del f()
(a.b := 1)
None = 1
__debug__ = 1
def f(a=1, b): pass
def f(a, a): pass
def f(*): pass
def f(**a, b): pass
def f(*a, /): pass
def f[T, T](): pass
def f[*T: int](): pass
def f(a):⏎ global a
def f():⏎ a = 1⏎ global a
def f():⏎ nonlocal a
def f():⏎ from a import *
def f():⏎ await a
def f():⏎ [a async for a in b]
def f():⏎ [(yield) for a in b]
async def f():⏎ yield⏎ return 1
async def f():⏎ yield from a
class C:⏎ return
class C:⏎ [a := 1 for b in c]
[a := 1 for a in b]
[a for a in (b := c)]
type A = (yield)
yield
continue
nonlocal a
import a from b
from a import b,
a = 1⏎from __future__ import annotations
match a:⏎ case b: pass⏎ case c: pass
match a:⏎ case [b, b]: pass
match a:⏎ case [b] | [c]: pass
match a:⏎ case {1: b, 1.0: c}: pass
match a:⏎ case A(b=1, c): pass
match a:⏎ case 1 + 2: pass
match a⏎ case 1: pass
f'{}'
f'{a!x}'
f'{a b}'
f'{a;}'
f'a}'
f'{lambda a: 1}'
b'é'
b'a' 'b'
'\N{NO SUCH NAME}'
'\u12'
'\d' '\777'
a is 1 or a is not -1.5
assert (a, b)
[(1, 2) (3, 4), 1[0], 'a'['b']]
1if a else 2
match(a); match[a]: int; match -a; type = case = 1
"""

for line in SOURCES.strip("\n").split("\n"):
    print(line)
    source = line.replace("⏎", "\n").replace("→", "\t")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            compile(source, "<test>", "exec")
        except SyntaxError as e:
            print("   ", type(e).__name__, e.msg, (e.lineno, e.offset), (e.end_lineno, e.end_offset))
    for message in sorted({str(warning.message) for warning in caught}):
        print("    warning", message)
