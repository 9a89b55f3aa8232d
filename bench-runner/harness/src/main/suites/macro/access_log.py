"""Regular expressions: parses, searches and rewrites a server's log."""

from __future__ import annotations

import re
import zlib

LOG = "\n".join(
    f"10.0.{n % 7}.{n * 13 % 250} - user{n % 40}@example.org [12/Mar/2024:{n % 24:02}:{n % 60:02}:07] "
    f'"{("GET", "POST", "PUT")[n % 3]} /shop/item-{n * 7}/{"photo.jpg" if n % 4 else "details?ref=mail"} HTTP/1.1" '
    f"{404 if n % 13 == 0 else 200} {n * 37 % 9000}"
    for n in range(1500)
)
LINE = re.compile(r'(?P<host>[\d.]+) - (\S+) \[(.*?)\] "(?P<verb>GET|POST|PUT) ([^ "]+) [^"]*" (\d{3}) (?P<size>\d+)$')


def compute() -> object:
    sizes: dict[str, int] = {}
    for line in LOG.splitlines():
        match = LINE.match(line)
        if match and match.group(6) == "200":
            sizes[match["verb"]] = sizes.get(match["verb"], 0) + int(match["size"])
    images = re.findall(r"item-(\d+)/\w+\.(?:jpg|png)", LOG)
    hidden = re.sub(r"\b(\w+)@[\w.]+", lambda found: found.group(1).upper(), LOG)
    return sorted(sizes.items()), len(images), len(re.split(r"[\s/]+", LOG)), zlib.crc32(hidden.encode())


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = ([("GET", 2040987), ("POST", 2022728), ("PUT", 2024265)], 1125, 21000, 1465620589)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("access_log", main)
