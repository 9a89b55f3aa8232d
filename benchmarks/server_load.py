#!/usr/bin/env python3
"""Fills a server with a long synthetic history, and times uploads, reads and the disk.

It starts `ablate serve` on a scratch folder with a heap of 512 MB. Reads are timed twice, at a tenth of
the history and at its end. With --data the folder is kept, and a second run on it times only the reads.
"""

import argparse
import json
import random
import statistics
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from local_server import Server, row, serve, sha

# A history of thousands of workloads takes hours to upload, unless it is this lean. The overview reads no observations.
LEAN = "--lean" in sys.argv
VARIANTS = ("default",) if LEAN else ("3.12", "default")
OBSERVATIONS = 1 if LEAN else 10
VALUES = 3
CLIENTS = 8
READS = 400
WARM_UP_SECONDS = 8  # for each kind of read: on two cores the JVM takes that long to compile it
MOST_MILLISECONDS = 150

# What the dashboard's overview asks for.
OVERVIEW = (
    "/projects/load/jobs?size=6",
    "/projects/load/trend",
    "/projects/load/branches?size=1000",
    "/projects/load/events?open=true&sort=size&size=6",
    "/projects/load/jobs?state=queued&size=1",
    "/projects/load/jobs?state=running&size=1",
    "/runners",
)


def step_of(workload: int) -> int:
    return 17 * (workload % 100 + 1) + 1


def result_file(commit: int, variant: str, workloads: int) -> bytes:
    """One run. Each workload is 20 % slower from some commit on, so that detection has work."""
    noise = random.Random(f"{commit} {variant}")
    results = []
    for workload in range(workloads):
        level = 1e-6 * (1.2 if commit >= step_of(workload) else 1) * noise.gauss(1, 0.01)
        observations = []
        for number in range(OBSERVATIONS):
            values = [level * noise.gauss(1, 0.01) for _ in range(VALUES)]
            observations.append(
                {
                    "attempt": f"{commit:036}",
                    "round": number,
                    "mean": statistics.fmean(values),
                    "count": VALUES,
                    "values": values,
                    "unsettled": False,
                }
            )
        metric = {"name": "time", "unit": "second", "direction": "LOWER_IS_BETTER"}
        results.append(
            {
                "workload": {"suite": "load", "name": f"w{workload}", "version": "0123456789abcdef"},
                "measurements": [{"metric": metric, "observations": observations}],
            }
        )
    run = {"target": {"label": variant}, "workloads": results}
    return json.dumps({"format": "ablate-results", "version": 1, "runs": [run]}).encode()


def upload(server: Server, commits: range, workloads: int) -> float:
    """Uploads from one client, and returns the runs a second. Making the files counts as part of the time."""
    start = time.perf_counter()
    for commit in commits:
        for variant in VARIANTS:
            path = f"/projects/load/runs?branch=main&commit={sha(commit)}&parent={sha(commit - 1)}"
            server.call(path, result_file(commit, variant, workloads))
    return len(commits) * len(VARIANTS) / (time.perf_counter() - start)


def settle(server: Server) -> float:
    start = time.perf_counter()
    while not server.read("/projects/load/changes?size=1")["settled"]:
        time.sleep(0.2)
    return time.perf_counter() - start


def time_reads(server: Server, commits: int) -> dict[str, list[float]]:
    """The milliseconds that each read of each kind took, with all clients reading without a pause."""
    workloads = [each["id"] for each in server.read("/projects/load/workloads")["items"]]
    kinds: dict[str, Callable[[], tuple[str, ...]]] = {
        "Timeline": lambda: (f"/projects/load/workloads/{random.choice(workloads)}/timeline",),
        "Comparison": lambda: (
            f"/projects/load/comparison?base={sha(random.randint(1, commits - 1))}&headTarget=default",
        ),
        "Overview": lambda: OVERVIEW,
        "List of runs": lambda: ("/projects/load/runs?size=50",),
        "List of changes": lambda: ("/projects/load/changes?size=20",),
        "List of workloads": lambda: ("/projects/load/workloads?size=50",),
    }

    def timed(paths: tuple[str, ...]) -> list[float]:
        each = []
        for path in paths:
            start = time.perf_counter()
            server.call(path)
            each.append(1000 * (time.perf_counter() - start))
        return each

    times = {}
    with ThreadPoolExecutor(CLIENTS) as clients:
        for name, paths in kinds.items():
            warm = time.perf_counter() + WARM_UP_SECONDS
            while time.perf_counter() < warm:
                list(clients.map(timed, [paths() for _ in range(4 * CLIENTS)]))
            visits = list(clients.map(timed, [paths() for _ in range(READS)]))
            times[name] = [sum(visit) for visit in visits]
            if name == "Overview":
                times.update({path: [visit[index] for visit in visits] for index, path in enumerate(OVERVIEW)})
    # The server closes a connection that has been idle for long.
    server.threads = threading.local()
    return times


def time_first_reads(server: Server, commits: range, workloads: int) -> float:
    """The median milliseconds of the overview right after an upload, which outdates what the server keeps."""
    times = []
    for commit in commits:
        upload(server, range(commit, commit + 1), workloads)
        settle(server)
        start = time.perf_counter()
        for path in OVERVIEW:
            server.call(path)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def table_bytes(data: Path) -> int:
    """Tables and indexes. The write-ahead log is left out, because it does not grow with history."""
    return sum(file.stat().st_size for file in (data / "database/cluster/base").rglob("*") if file.is_file())


def report_latency(times: dict[str, list[float]]) -> None:
    for name in ("Timeline", "Comparison", "Overview", *OVERVIEW):
        tail = statistics.quantiles(times[name], n=20)[-1]
        figure = f"{tail:.0f} ms (median {statistics.median(times[name]):.0f})"
        measure = f"{name.removeprefix('/projects/load')}, 95th percentile"
        row(measure, figure, f"under {MOST_MILLISECONDS} ms", tail < MOST_MILLISECONDS)


def measure(server: Server, data: Path, commits: int, workloads: int) -> None:
    server.call("/projects", b'{"name": "load"}')
    empty = table_bytes(data)
    tenth = commits // 10
    sample = tenth // 2
    upload(server, range(1, tenth - sample + 1), workloads)  # warms the JVM up
    first = upload(server, range(tenth - sample + 1, tenth + 1), workloads)
    row("Uploads a second, at the start", f"{first:.1f}", "at least 10", first >= 10)
    settle(server)
    early = time_reads(server, tenth)

    upload(server, range(tenth + 1, commits - sample + 1), workloads)
    last = upload(server, range(commits - sample + 1, commits + 1), workloads)
    row("Uploads a second, at the end", f"{last:.1f}", "at least 10", last >= 10)
    row("Time of an upload, end against start", f"{first / last:.2f}x", "at most 1.5x", first / last <= 1.5)
    row("Detection settled after the last upload", f"{settle(server):.1f} s")
    planted = len(VARIANTS) * sum(step_of(workload) + 2 <= commits for workload in range(workloads))
    row("Changes found", f"{server.read('/projects/load/changes')['total']}, with {planted} planted")

    late = time_reads(server, commits)
    report_latency(late)
    for name in ("Comparison", "Overview", "List of runs", "List of changes", "List of workloads"):
        before, after = statistics.median(early[name]), statistics.median(late[name])
        figure = f"{after / before:.2f}x ({before:.0f} to {after:.0f} ms)"
        row(f"{name}, median, with ten times the history", figure, "at most 2x", after <= 2 * before)
    fresh = time_first_reads(server, range(commits + 1, commits + 6), workloads)
    row("Overview right after an upload, median", f"{fresh:.0f} ms")
    size = (table_bytes(data) - empty) / (commits * len(VARIANTS) * workloads * OBSERVATIONS * VALUES)
    row("Disk, bytes a value", f"{size:.1f}", "at most 30", size <= 30)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commits", type=int, default=2000)
    parser.add_argument("--workloads", type=int, default=100)
    parser.add_argument("--data", type=Path, help="a folder to keep the server's data in")
    parser.add_argument("--lean", action="store_true", help="one variant, and one observation of each workload")
    options = parser.parse_args()
    if options.commits < 20:
        parser.error("--commits must be at least 20")
    with serve(options.data) as (server, data):
        if server.read("/projects")["total"] == 0:
            measure(server, data, options.commits, options.workloads)
        else:
            settle(server)
            runs = server.read("/projects/load/runs?size=1")["total"]
            report_latency(time_reads(server, runs // len(VARIANTS)))


if __name__ == "__main__":
    main()
