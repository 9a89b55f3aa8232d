#!/usr/bin/env python3
"""Fills a server with a long synthetic history, and times uploads, reads and the disk.

It starts `ablate serve` on a scratch folder with a heap of 512 MB. Reads are timed twice, at a tenth of
the history and at its end. With --data the folder is kept, and a second run on it times only the reads.
"""

import argparse
import http.client
import json
import os
import random
import re
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

LAUNCHER = Path(__file__).resolve().parent.parent / "ablate"
VARIANTS = ("3.12", "default")
OBSERVATIONS = 10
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
    "/projects/load/changes?size=1000",
    "/projects/load/jobs?state=queued&size=1",
    "/projects/load/jobs?state=running&size=1",
    "/runners",
)


class Server:
    """Each thread keeps one connection, as a browser does."""

    def __init__(self, port: int, token: str) -> None:
        self.port = port
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self.threads = threading.local()

    def call(self, path: str, body: bytes | None = None) -> bytes:
        if not hasattr(self.threads, "connection"):
            self.threads.connection = http.client.HTTPConnection("127.0.0.1", self.port)
        self.threads.connection.request("GET" if body is None else "POST", f"/api/v1{path}", body, self.headers)
        response = self.threads.connection.getresponse()
        answer = bytes(response.read())
        if response.status >= 300:
            raise SystemExit(f"{path}: {response.status} {answer.decode()}")
        return answer

    def read(self, path: str) -> Any:
        return json.loads(self.call(path))


def step_of(workload: int) -> int:
    return 17 * (workload + 1) + 1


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


def sha(commit: int) -> str:
    return f"{commit:040x}"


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

    def timed(paths: tuple[str, ...]) -> float:
        start = time.perf_counter()
        for path in paths:
            server.call(path)
        return 1000 * (time.perf_counter() - start)

    times = {}
    with ThreadPoolExecutor(CLIENTS) as clients:
        for name, paths in kinds.items():
            warm = time.perf_counter() + WARM_UP_SECONDS
            while time.perf_counter() < warm:
                list(clients.map(timed, [paths() for _ in range(4 * CLIENTS)]))
            times[name] = list(clients.map(timed, [paths() for _ in range(READS)]))
    # The server closes a connection that has been idle for long.
    server.threads = threading.local()
    return times


def table_bytes(data: Path) -> int:
    """Tables and indexes. The write-ahead log is left out, because it does not grow with history."""
    return sum(file.stat().st_size for file in (data / "database/cluster/base").rglob("*") if file.is_file())


def row(measure: str, figure: str, target: str = "", met: bool = True) -> None:
    print(f"{measure:<58}{figure:<30}{target}{'' if met else '  MISSED'}".rstrip(), flush=True)


def report_latency(times: dict[str, list[float]]) -> None:
    for name in ("Timeline", "Comparison", "Overview"):
        tail = statistics.quantiles(times[name], n=20)[-1]
        figure = f"{tail:.0f} ms (median {statistics.median(times[name]):.0f})"
        measure = f"{name}, 95th percentile, {CLIENTS} clients"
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
    for name in ("Comparison", "List of runs", "List of changes", "List of workloads"):
        before, after = statistics.median(early[name]), statistics.median(late[name])
        figure = f"{after / before:.2f}x ({before:.0f} to {after:.0f} ms)"
        row(f"{name}, median, with ten times the history", figure, "at most 2x", after <= 2 * before)
    size = (table_bytes(data) - empty) / (commits * len(VARIANTS) * workloads * OBSERVATIONS * VALUES)
    row("Disk, bytes a value", f"{size:.1f}", "at most 30", size <= 30)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commits", type=int, default=2000)
    parser.add_argument("--workloads", type=int, default=100)
    parser.add_argument("--data", type=Path, help="a folder to keep the server's data in")
    options = parser.parse_args()
    if options.commits < 20:
        parser.error("--commits must be at least 20")
    environment = {name: value for name, value in os.environ.items() if not name.startswith("ABLATE_DATABASE")}
    environment["ABLATE_API_JAVA_OPTIONS"] = environment.get("ABLATE_API_JAVA_OPTIONS", "") + " -Xmx512m"
    environment.pop("ABLATE_ADMIN_TOKEN", None)
    environment.pop("ABLATE_PUBLIC_URL", None)
    with tempfile.TemporaryDirectory() as scratch:
        data = options.data or Path(scratch)
        command = [str(LAUNCHER), "serve", "--port", "0", "--data", str(data)]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
            try:
                link = re.search(r"http://[^/]+:(\d+)", process.stdout.readline() if process.stdout else "")
                if link is None:
                    raise SystemExit("the server did not start")
                server = Server(int(link[1]), (data / "token").read_text().strip())
                if server.read("/projects")["total"] == 0:
                    measure(server, data, options.commits, options.workloads)
                else:
                    settle(server)
                    runs = server.read("/projects/load/runs?size=1")["total"]
                    report_latency(time_reads(server, runs // len(VARIANTS)))
            finally:
                process.terminate()


if __name__ == "__main__":
    main()
