#!/usr/bin/env python3
"""Fills a server with a long synthetic history, and times uploads, reads and the disk.

It starts `ablate serve` on a scratch folder with a heap of 512 MB. Reads are timed twice, at a tenth of
the history and at its end.
"""

import argparse
import json
import os
import random
import re
import statistics
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

LAUNCHER = Path(__file__).resolve().parent.parent / "ablate"
VARIANTS = ("3.12", "default")
OBSERVATIONS = 10
VALUES = 3
CLIENTS = 8
READS = 200


class Server:
    def __init__(self, url: str, token: str) -> None:
        self.url = url
        self.token = token

    def call(self, path: str, body: bytes | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        request = urllib.request.Request(f"{self.url}/api/v1/projects{path}", body, headers)
        with urllib.request.urlopen(request) as response:
            return bytes(response.read())

    def read(self, path: str) -> Any:
        return json.loads(self.call(path))


def result_file(commit: int, variant: str, workloads: int) -> bytes:
    """One run. Each workload is 20 % slower from some commit on, so that detection has work."""
    noise = random.Random(f"{commit} {variant}")
    results = []
    for workload in range(workloads):
        level = 1e-6 * (1.2 if commit > 17 * (workload + 1) else 1) * noise.gauss(1, 0.01)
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


def upload(server: Server, commits: range, workloads: int) -> list[float]:
    """Uploads from one client, and returns the seconds that each request took."""
    seconds = []
    for commit in commits:
        for variant in VARIANTS:
            body = result_file(commit, variant, workloads)
            start = time.perf_counter()
            server.call(f"/load/runs?branch=main&commit={sha(commit)}&parent={sha(commit - 1)}", body)
            seconds.append(time.perf_counter() - start)
    return seconds


def settle(server: Server) -> float:
    start = time.perf_counter()
    while not server.read("/load/changes?size=1")["settled"]:
        time.sleep(0.2)
    return time.perf_counter() - start


def time_reads(server: Server, commits: int) -> dict[str, float]:
    """The 95th percentile of each kind of read, in milliseconds."""
    workloads = [each["id"] for each in server.read("/load/workloads")["items"]]
    paths: dict[str, Callable[[], str]] = {
        "timeline": lambda: f"/load/workloads/{random.choice(workloads)}/timeline",
        "comparison": lambda: f"/load/comparison?base={sha(random.randint(1, commits - 1))}&headTarget=default",
        "runs": lambda: "/load/runs?size=50",
        "changes": lambda: "/load/changes?size=50",
        "branches": lambda: "/load/branches",
    }

    def timed(path: str) -> float:
        start = time.perf_counter()
        server.call(path)
        return 1000 * (time.perf_counter() - start)

    percentiles = {}
    with ThreadPoolExecutor(CLIENTS) as clients:
        for name, path in paths.items():
            list(clients.map(timed, [path() for _ in range(READS)]))  # warms the JVM up
            times = list(clients.map(timed, [path() for _ in range(READS)]))
            percentiles[name] = statistics.quantiles(times, n=20)[-1]
    return percentiles


def table_bytes(data: Path) -> int:
    """Tables and indexes. The write-ahead log is left out, because it does not grow with history."""
    return sum(file.stat().st_size for file in (data / "database/cluster/base").rglob("*") if file.is_file())


def measure(server: Server, data: Path, commits: int, workloads: int) -> None:
    server.call("", b'{"name": "load"}')
    empty = table_bytes(data)
    tenth = commits // 10
    first = upload(server, range(1, tenth + 1), workloads)
    settle(server)
    early = time_reads(server, tenth)
    last = upload(server, range(tenth + 1, commits + 1), workloads)[-len(first) :]
    lag = settle(server)
    late = time_reads(server, commits)

    print(f"Uploads a second: {1 / statistics.fmean(first):.1f} at first, {1 / statistics.fmean(last):.1f} at last")
    print(f"Detection settled {lag:.1f} s after the last, on {server.read('/load/changes')['total']} changes")
    print(f"95th percentile with {CLIENTS} clients, at {tenth} and at {commits} commits:")
    for name in late:
        print(f"  {name:<11}{early[name]:7.0f} ms{late[name]:7.0f} ms")
    values = commits * len(VARIANTS) * workloads * OBSERVATIONS * VALUES
    print(f"Disk: {(table_bytes(data) - empty) / values:.1f} bytes a value")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commits", type=int, default=2000)
    parser.add_argument("--workloads", type=int, default=100)
    options = parser.parse_args()
    if options.commits < 20:
        parser.error("--commits must be at least 20")
    environment = {name: value for name, value in os.environ.items() if not name.startswith("ABLATE_DATABASE")}
    environment["ABLATE_API_JAVA_OPTIONS"] = "-Xmx512m"
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        command = [str(LAUNCHER), "serve", "--port", "0", "--data", folder]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
            try:
                link = re.search(r"http://[^/]+", process.stdout.readline() if process.stdout else "")
                if link is None:
                    raise SystemExit("the server did not start")
                measure(Server(link[0], (data / "token").read_text()), data, options.commits, options.workloads)
            finally:
                process.terminate()


if __name__ == "__main__":
    main()
