"""The logging module: filtered, formatted and silenced records."""

from __future__ import annotations

import io
import logging
import zlib

STREAM = io.StringIO()
HANDLER = logging.StreamHandler(STREAM)
HANDLER.setFormatter(logging.Formatter("%(levelname)-8s %(name)s %(funcName)s: %(message)s"))
HANDLER.addFilter(lambda record: "health" not in record.getMessage())
ROOT = logging.getLogger("service")
ROOT.addHandler(HANDLER)
ROOT.setLevel(logging.INFO)
ROOT.propagate = False


def handle(request: int) -> None:
    log = logging.getLogger("service.requests")
    log.debug("parsing request %d", request)
    log.debug("request %d is authorized", request)
    log.info("%s took %.1f ms", "health check" if request % 4 == 0 else f"/items/{request}", request / 7)
    if request % 10 == 0:
        log.warning("slow request %d", request, extra={"attempt": 2})


def compute() -> object:
    STREAM.seek(0)
    STREAM.truncate()
    for request in range(1200):
        handle(request)
    return zlib.crc32(STREAM.getvalue().encode())


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = 563908429

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("service_log", main)
