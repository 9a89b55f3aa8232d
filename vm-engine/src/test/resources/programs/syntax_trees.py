"""Trees as ast objects, compiling from them, and annotations kept as text."""

import ast
import codeop
import copy

SOURCE = """
@d
async def f[T: int, *U](a, /, b=1, *c: *U, d, **e) -> T:
    async with (g as h, i): yield [j async for j in k if l]
class C(B, m=n):
    try: del o[1:2, ::3], p.q
    except* E as r: raise s from t
    finally: u: v = -w ** 2 if not x < y is z else lambda: 0;
match 'é', *a:
    case [1, -2 + 3j, *b] | {'k': b} as c if d: pass
    case P(None, e=_): from ..f import (g as h)
type A = (f'{a!r:>{b}s} {c = }{{' u'd', b'e', 0x1_0000_0000_0000_0000, ..., ｆ)
"""
tree = ast.parse(SOURCE)
for statement in tree.body:
    print(ast.dump(statement))
    print(*(f"{n.lineno}:{n.col_offset}-{n.end_col_offset}" for n in ast.walk(statement) if "lineno" in n._attributes))
print(ast.dump(copy.deepcopy(tree)) == ast.dump(compile(tree, "<test>", "exec", ast.PyCF_ONLY_AST)))
print(ast.literal_eval("{'a': [1, -2.5, (None, b'b')], 3: 1 + 2j}"), ast.BinOp.__doc__, ast.Return().value)


class Doubler(ast.NodeTransformer):
    def visit_Constant(self, node):
        return ast.Constant((node.value, node.value))


def evaluate(body):
    try:
        print(eval(compile(ast.fix_missing_locations(ast.Expression(body)), "<test>", "eval")))
    except (TypeError, ValueError) as e:
        print(type(e).__name__, e)


one = ast.Constant(1)
evaluate(Doubler().visit(ast.parse("[x * len(3) for x in 1]", mode="eval").body))
evaluate(ast.Name("x", ast.Store()))
evaluate(ast.Name("None", ast.Load()))
evaluate(ast.BoolOp(ast.And(), [one]))
evaluate(ast.BinOp(one, ast.Add()))
evaluate(ast.BinOp(one, ast.Add(), None))
evaluate(ast.List([None], ast.Load()))
evaluate(ast.List((one,), ast.Load()))
evaluate(ast.Constant([]))

for annotation in [
    "list[tuple[int, ...]] | None",
    "(a + b) * -c ** (d ** e), (not f) in g",
    "lambda a, /, b=1, *c, d: (yield_, 1e100, 1e999, 2j)",
    "x[a:b, ::c, *d](e for e in f if g)",
    "{**a, 'b\\n': f'{c!r:{d}} {{'}, 1 .real",
]:
    namespace = {}
    exec(f"from __future__ import annotations\nx: ({annotation})", namespace)  # noqa: S102
    print(namespace["__annotations__"]["x"])

for typed in ["x = 1", "if x:", "if x:\n  y", "if x:\n  y\n", "f(1,", "'''a", ""]:
    print(repr(typed), "is", "incomplete" if codeop.compile_command(typed) is None else "complete")

for minor in 7, 8:
    try:
        print(type(ast.parse("f(a := 1)", feature_version=(3, minor))).__name__)
    except SyntaxError as e:
        print(e.msg)
