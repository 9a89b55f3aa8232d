"""Holds Ablate against a suite's own tool. Run it with a Python that has the project and that tool.

native_suites.py asv PROJECT              the same workloads, and their times, as under asv
native_suites.py codspeed PROJECT TESTS   the same, as under pytest-codspeed
native_suites.py listing                  the time to list 2,000 workloads, beside asv's and pytest's
"""

from __future__ import annotations

import argparse
import itertools
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ABLATE = os.environ.get("ABLATE", str(Path(__file__).resolve().parent.parent / "ablate"))
ASV = [sys.executable, "-m", "asv"]
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]


def output_of(command: list[str], folder: Path, **variables: str) -> str:
    environment = {**os.environ, **variables}
    return subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True).stdout


def asv_conf(benchmarks: Path, work: Path) -> list[str]:
    """asv keeps results only for a commit, so it gets a repository and a home of its own."""
    git = "git init -q -b master && git -c user.name=t -c user.email=t@example.org commit -q --allow-empty -m t"
    subprocess.run(git, shell=True, cwd=work, check=True)
    conf = {"version": 1, "project": "p", "repo": ".", "benchmark_dir": str(benchmarks), "environment_type": "existing"}
    (work / "asv.conf.json").write_text(json.dumps(conf))
    output_of([*ASV, "machine", "--yes"], work, HOME=str(work))
    return [*ASV, "run", "--python=same", "--set-commit-hash", output_of(["git", "rev-parse", "HEAD"], work).strip()]


def under_asv(project: Path, work: Path) -> dict[str, float | None]:
    output_of([*asv_conf(project / "benchmarks", work), "-a", "rounds=1", "-a", "repeat=5"], work, HOME=str(work))
    index = json.loads((work / "results/benchmarks.json").read_text())
    [file] = work.glob("results/*/*-*.json")
    times = {}
    for name, row in json.loads(file.read_text())["results"].items():
        for position, labels in enumerate(itertools.product(*index[name]["params"])):
            named = ", ".join(f"{key}={label}" for key, label in sorted(zip(index[name]["param_names"], labels)))
            times[f"{name}[{named}]" if named else name] = row[0] and row[0][position]
    return times


def under_codspeed(project: Path, tests: list[str], work: Path) -> dict[str, float | None]:
    brief = ["--codspeed", "--codspeed-warmup-time=0.02", "--codspeed-max-time=0.05", "--no-cov"]
    brief.append("--continue-on-collection-errors")  # ordinary tests may need more than the benchmarks do
    output_of([*PYTEST, *brief, *tests], project, CODSPEED_PROFILE_FOLDER=str(work))
    [file] = work.glob("results/*.json")
    return {each["uri"]: each["stats"]["median_ns"] / 1e9 for each in json.loads(file.read_text())["benchmarks"]}


def compare(native: dict[str, float | None], project: Path, suite: list[str], rounds: int) -> None:
    command = [ABLATE, "run", *suite, "--python", sys.executable, "--rounds", str(rounds), "--json"]
    report = json.loads(output_of(command, project))
    own: dict[str, float] = {}
    for each in report["benchmarks"]:
        named = ", ".join(f"{key}={value}" for key, value in sorted(each["parameters"].items()))
        own.setdefault(f"{each['name']}[{named}]" if named else each["name"], each["mean"])
    failed = {each["benchmark"]: each["message"] for each in report["failures"]}
    ratios = {name: own[name] / seconds for name, seconds in native.items() if seconds and name in own}
    print(f"{len(native)} workloads there, {len({*own, *failed})} here, {len(ratios)} ran under both")
    print("only there:", sorted(native.keys() - {*own, *failed}), "only here:", sorted({*own, *failed} - native.keys()))
    print("failed there:", [name for name, seconds in native.items() if seconds is None], "failed here:", failed)
    print(f"median ratio, Ablate ÷ native: {statistics.median(ratios.values()):.3f}")
    for name, ratio in ratios.items():
        if not 1 / 1.5 <= ratio <= 1.5:
            print(f"  {ratio:.2f} {name}")


def cost_of(command: list[str], folder: Path) -> tuple[float, float]:
    """The least wall and CPU seconds of four runs."""
    walls, cpus = [], []
    for _ in range(4):
        start, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
        output_of(command, folder, HOME=str(folder), PYTHONDONTWRITEBYTECODE="")
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        walls.append(time.perf_counter() - start)
        cpus.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(walls), min(cpus)


def listing(work: Path) -> None:
    (work / "benchmarks").mkdir()
    (work / "tests").mkdir()
    (work / "benchmarks/__init__.py").touch()
    for module in range(40):
        methods = "".join(f"    def time_{n}(self):\n        sum(self.rows[:{n}])\n" for n in range(50))
        (work / f"benchmarks/m{module}.py").write_text(f"class S:\n    def setup(self): self.rows = [1]\n{methods}")
        tests = "".join(f"def test_{n}(benchmark):\n    benchmark(sum, range({n}))\n" for n in range(50))
        (work / f"tests/test_{module}.py").write_text(tests)
    natives = {
        "benchmarks": [*asv_conf(work / "benchmarks", work), "--bench", "just-discover"],
        "tests": [*PYTEST, "--collect-only", "tests"],
    }
    for suite, native in natives.items():
        command = [ABLATE, "run", suite, "--list", "--python", sys.executable]
        count = len(output_of(command, work).splitlines())
        (wall, cpu), (their_wall, their_cpu) = cost_of(command, work), cost_of(native, work)
        print(f"{native[2]}: {count} workloads in {wall:.2f} s against {their_wall:.2f} s: {wall / their_wall:.2f}×;")
        print(f"  CPU {cpu:.2f} s against {their_cpu:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["asv", "codspeed", "listing"])
    parser.add_argument("project", nargs="?", type=Path, default=Path())
    parser.add_argument("tests", nargs="?", default="tests")
    parser.add_argument("-k", help="selects among the tests")
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    project = given.project.resolve()
    with tempfile.TemporaryDirectory() as name:
        if given.what == "listing":
            listing(Path(name))
        elif given.what == "asv":
            compare(under_asv(project, Path(name)), project, ["benchmarks"], given.rounds)
        else:
            tests = [given.tests, *(["-k", given.k] if given.k else [])]
            compare(under_codspeed(project, tests, Path(name)), project, tests, given.rounds)


if __name__ == "__main__":
    main()
