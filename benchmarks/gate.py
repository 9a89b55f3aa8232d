#!/usr/bin/env python3
"""Measures how often `ablate check` gives the right answer. It prints a line for every check, and then a summary.

    gate.py slower                   one of 31 workloads is 3 times slower, and the budget is 15 s
    gate.py harmless                 a function that nothing calls is added to those 31
    gate.py harmless --edit FILE     the same, in a file of a project of yours, on its own suite
    gate.py planted --edit FILE --function NAME
                                     8 % of the calls of a function in that file are made twice. `asv continuous` is
                                     asked too, so run this with a Python that has asv.

A project of yours is cloned, and not touched.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

ABLATE = str(Path(__file__).resolve().parent.parent / "ablate")
WORKLOADS = 31
BODIES = [
    "sum(n * n for n in range(size))",
    "sorted(str(n) for n in range(size))",
    "{n: str(n) for n in range(size)}",
    "' '.join(['word'] * size).title().split()",
]


def library(slow: int | None = None) -> str:
    return "".join(
        f"def work_{n}(size={200 + 20 * n}):\n"
        f"    for _ in range({3 if n == slow else 1}):\n"
        f"        {BODIES[n % len(BODIES)]}\n"
        for n in range(WORKLOADS)
    )


def git(root: Path, *arguments: str) -> str:
    identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.org"]
    return subprocess.check_output(["git", *identity, *arguments], cwd=root, text=True).strip()


def create(root: Path, python: str) -> Path:
    (root / "bench").mkdir()
    (root / "shapes.py").write_text(library())
    (root / "ablate.toml").write_text(f"suite = 'bench/suite.toml'\n[recipe]\nkind = 'source'\npython = '{python}'\n")
    (root / "bench/suite.toml").write_text(
        "".join(
            f"[[workload]]\nname = 'work_{n}'\nsetup = 'import shapes'\nstatement = 'shapes.work_{n}()'\n"
            for n in range(WORKLOADS)
        )
    )
    git(root, "init", "-q", "-b", "base")
    git(root, "add", ".")
    git(root, "commit", "-q", "-m", "Start")
    return root / "shapes.py"


def clone(file: Path, root: Path) -> Path:
    project = Path(git(file.parent, "rev-parse", "--show-toplevel"))
    git(root, "clone", "-q", str(project), ".")
    git(root, "switch", "-q", "-C", "base")
    return root / file.relative_to(project)


def check(root: Path, *options: str) -> str:
    start = time.perf_counter()
    command = [ABLATE, "check", "--base", "base", "--cache", str(root.with_name("cache")), "--json", *options]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    if not done.stdout:
        sys.exit(done.stderr)
    report = json.loads(done.stdout)
    blamed = [
        f"{each['benchmark']} in {each['functions'][0]['function']}" for each in report["profiles"] if each["functions"]
    ]
    print(f"{time.perf_counter() - start:5.0f} s  {report['check']['summary']}  {', '.join(blamed)}", flush=True)
    return str(report["check"]["answer"])


def unused(attempt: int) -> str:
    return f"\n\ndef _unused():\n    return {[0] * attempt}\n"


def repeating(function: str, of_25: int) -> str:
    """Both sides get the wrapper, so that only the repeated calls differ."""
    return f"""

def _repeating(function, again=__import__("itertools").cycle({[turn * of_25 % 25 < of_25 for turn in range(25)]})):
    def wrapper(*arguments, **keywords):
        if next(again):
            function(*arguments, **keywords)
        return function(*arguments, **keywords)
    return wrapper

{function} = _repeating({function})
"""


def plant(root: Path, file: Path, function: str) -> None:
    text = file.read_text()
    file.write_text(text + repeating(function, 0))
    git(root, "commit", "-q", "-am", "Wrap")
    git(root, "switch", "-q", "-c", "head")
    file.write_text(text + repeating(function, 2))
    git(root, "commit", "-q", "-am", "Repeat")


def ask_asv(root: Path, python: str) -> None:
    asv = [sys.executable, "-m", "asv"]
    environment = {**os.environ, "HOME": str(root.parent), "PATH": f"{Path(python).parent}:{os.environ['PATH']}"}
    version = subprocess.check_output([python, "-c", "import sys; print('%d.%d' % sys.version_info[:2])"], text=True)
    subprocess.run([*asv, "machine", "--yes"], cwd=root, env=environment, capture_output=True, check=True)
    command = [*asv, "continuous", "--factor", "1.05", "--python", version.strip(), "base", "head"]
    start = time.perf_counter()
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True, check=False)
    if "BENCHMARKS" not in done.stdout and "PERFORMANCE" not in done.stdout:
        sys.exit(done.stdout + done.stderr)
    rows = [
        [cell.strip() for cell in line.split("|")] for line in done.stdout.splitlines() if line[:3] in ("| +", "| -")
    ]
    changes = ", ".join(f"{row[5]} {row[4]}" for row in rows)
    print(f"{time.perf_counter() - start:5.0f} s  asv: {len(rows)} changed  {changes}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("change", choices=["slower", "harmless", "planted"])
    parser.add_argument("--edit", type=Path)
    parser.add_argument("--function")
    parser.add_argument("--times", type=int, default=10)
    parser.add_argument("--python", default=sys.executable)
    given = parser.parse_args()
    if given.change == "planted" and not (given.edit and given.function):
        parser.error("planted needs --edit and --function")
    answers: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "project")
        root.mkdir()
        file = clone(given.edit.resolve(), root) if given.edit else create(root, given.python)
        text = file.read_text()
        if given.change == "planted":
            plant(root, file, given.function)
        for attempt in range(given.times):
            if given.change == "slower":
                file.write_text(library(slow=(WORKLOADS - 1 + 7 * attempt) % WORKLOADS))
                answers[check(root, "--budget", "15")] += 1
                continue
            if given.change == "harmless":
                first = re.search(r"(?m)^(@|def |class )", text)
                middle = first.start() if first else len(text)
                file.write_text(text[:middle] + unused(attempt) + text[middle:])
            answers[check(root, "--python", given.python)] += 1
            if given.change == "planted":
                ask_asv(root, given.python)
    print(", ".join(f"{answer}: {count} of {given.times}" for answer, count in answers.most_common()))


if __name__ == "__main__":
    main()
