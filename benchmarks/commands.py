#!/usr/bin/env python3
"""Times each command on a small input and on a large one, which it makes. Run it on a quiet machine."""

from __future__ import annotations

import argparse
import json
import os
import pty
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from local_server import serve, sha

PYTHON = ["--python", sys.executable]
TIMEIT = ["timeit", *PYTHON, "sum(range(99))"]
SIZES = {"small": 1, "large": 2000}


def seconds(command: list[str], folder: Path, awaited: str | None = None) -> float:
    """On a terminal, until it has printed the awaited text, or else until it ends."""
    screen, terminal = pty.openpty()
    start = time.perf_counter()
    shown, seen = b"", None
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, cwd=folder, stdout=terminal, stderr=terminal, env=environment) as process:
        os.close(terminal)
        try:
            while more := os.read(screen, 1 << 16):
                shown = shown[-2000:] + more
                seen = seen or (awaited and awaited.encode() in shown and time.perf_counter())
        except OSError:
            pass  # how Linux ends a terminal
    os.close(screen)
    if process.returncode or (awaited and not seen):
        sys.exit(f"{shlex.join(command)}:\n{shown.decode(errors='replace')}")
    return (seen or time.perf_counter()) - start


def make_inputs(folder: Path, size: int) -> None:
    noise = random.Random(size)
    (folder / "suite.toml").write_text(
        "".join(f"[[workload]]\nname = 'w{n}'\nstatement = '{n}'\n" for n in range(size))
    )
    (folder / "program.py").write_text(
        "".join(f"def f{n}(x):\n    return x.real + 1\nf{n}({n})\n" for n in range(size))
    )
    for side in ("base", "head"):
        results = [{"command": f"w{n}", "times": [noise.gauss(1, 0.01) for _ in range(20)]} for n in range(size)]
        (folder / f"{side}.json").write_text(json.dumps({"results": results}))
    histories = [{"name": "w", "values": [noise.gauss(1, 0.01) for _ in range(max(100, 10 * size))]}]
    (folder / "history.json").write_text(json.dumps(histories))
    identity = "-c user.name=test -c user.email=test@example.org"
    subprocess.run(
        f"git init -qb main && git add . && git {identity} commit -qm Start", shell=True, cwd=folder, check=True
    )


def commands_for(name: str) -> list[list[str]]:
    project = ["--project", name]
    return [
        ["init", "--no-trial"],
        ["run", "suite.toml", "--list"],
        ["explain", *PYTHON, "program.py"],
        ["explain", "program.py"],
        ["python", "program.py"],
        ["show", "base.json"],
        ["compare", "base.json", "head.json"],
        ["changes", "history.json"],
        ["submit", "base.json", *project, "--branch", "main", "--commit", sha(1)],
        ["rename", "w0", "v0", *project],
        ["export", name, "export.zip"],
        ["import", "export.zip", "--project", f"{name}-copy"],
        ["delete", "project", f"{name}-copy", "--yes"],
        ["track", *project, "--backfill", "0"],
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ablate", nargs="?", default=str(Path(__file__).resolve().parent.parent / "ablate"))
    ablate = parser.parse_args().ablate
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for words, awaited in [(["--help"], None), (["switches"], None), (TIMEIT, "so far"), (TIMEIT, None)]:
            times = [seconds([ablate, *words], root, awaited) for _ in range(3 if words is TIMEIT else 7)]
            print(f"{statistics.median(times):5.2f} s  {words[0]}{', until its first figure' if awaited else ''}")
        columns = []
        with serve() as (server, data):
            os.environ.update(ABLATE_URL=f"http://127.0.0.1:{server.port}", ABLATE_TOKEN=(data / "token").read_text())
            for name, size in [("warm-up", 20), *SIZES.items()]:
                (root / name).mkdir()
                make_inputs(root / name, size)
                server.call("/projects", json.dumps({"name": name}).encode())
                columns.append([seconds([ablate, *words], root / name) for words in commands_for(name)])
        print("  small    large")
        for words, small, large in zip(commands_for("P"), *columns[1:]):
            print(f"{small:5.2f} s  {large:5.2f} s  {' '.join(words[:2])}")


if __name__ == "__main__":
    main()
