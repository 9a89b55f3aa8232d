"""Packages, failed imports and the machinery behind them."""

import sys

print(sys.__spec__.origin, [finder.__name__ for finder in sys.meta_path[-3:]])

import pathlib  # noqa: E402
import tempfile  # noqa: E402
import traceback  # noqa: E402

FILES = {
    "shop/__init__.py": "__all__ = ['cart']",
    "shop/cart.py": "from . import tax\nfrom .tax import RATE as rate\n_hidden = 1",
    "shop/tax.py": "from . import cart\nRATE = 7",
    "shop/early.py": "from shop.late import b\na = 1",
    "shop/late.py": "from shop.early import a\nb = 1",
    "shop/above.py": "from ... import x",
    "shop/broken.py": "1 / 0",
    "spread/part.py": "",
}


def run(statement):
    names = {}
    try:
        exec(statement, names)
        print(sorted(names.keys() - {"__builtins__"}))
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)[1:]
        message = str(error).replace(folder, "")
        print(type(error).__name__, message, [pathlib.Path(f.filename).name for f in frames])


sys.dont_write_bytecode = True
with tempfile.TemporaryDirectory() as folder:
    for name, text in FILES.items():
        path = pathlib.Path(folder, name)
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    sys.path.insert(0, folder)
    run("from shop import *")
    run("from shop.cart import *")
    run("import shop.tax, spread.part as p")
    for name in "early", "above", "broken", "absent", "tax.deeper":
        run(f"import shop.{name}")
    run("from shop import absent")
    sys.modules["blocked"] = None
    run("import blocked")

cart = sys.modules["shop.cart"]
print(cart.__package__, cart.__spec__.name, type(cart.__loader__).__name__)
print("shop.broken" in sys.modules, sys.modules["spread"].__file__)
