#!/usr/bin/env python3
"""Times the VM's start against a bare JVM's. The commands take turns, and each gives its median."""

from __future__ import annotations

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ABLATE = str(Path(__file__).resolve().parent.parent / "ablate")
RUNS = 9


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True)
    return time.perf_counter() - start


def main() -> None:
    subprocess.run([ABLATE, "--version"], check=True)  # builds, if need be, before anything is timed
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "Bare.java")
        source.write_text("class Bare { public static void main(String[] arguments) {} }")
        subprocess.run(["javac", source], check=True)
        commands = {"a bare JVM": ["java", "-cp", folder, "Bare"]}
        for code in ("pass", "import enum, re, tokenize, dataclasses"):
            commands[code] = [ABLATE, "python", "-c", code]
        turns = [[seconds(command) for command in commands.values()] for _ in range(RUNS)]
    medians = [statistics.median(column) for column in zip(*turns)]
    for name, median in zip(commands, medians):
        print(f"{median * 1000:6.0f} ms {median / medians[0]:5.1f}×  {name}")


if __name__ == "__main__":
    main()
