"""Serves the harness from any Python, 3.8 or later: ablate_worker.py SOCKET [TASK].

The protocol is described in Worker.java. It has a socket to itself, out of reach of whatever the
workload prints or reads.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import os
import sys
import time
from _socket import AF_UNIX, SOCK_STREAM, socket

sys.path.insert(0, os.path.dirname(__file__))
import ablate_driver as driver

sys.path[:] = LIBRARY = [entry for entry in sys.path if entry != os.path.dirname(__file__)]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

PID = os.getpid()
channel = socket(AF_UNIX, SOCK_STREAM)


def reply(*fields: object) -> None:
    if os.getpid() != PID:  # a fork that the workload made has come back here
        os._exit(0)
    escaped = (str(field).replace("\\", "\\\\").replace("\t", "\\t").replace("\n", "\\n") for field in fields)
    channel.sendall(("\t".join(escaped) + "\n").encode("utf-8", "replace"))


def start_guardian() -> int:
    """Forks a process that ends this whole process group once the harness closes standard input.

    That also happens when the harness is killed. A thread could not do it while a workload holds the GIL.
    """
    # Not a session of its own: Linux shares a busy CPU out by session, which would favour this target over a JVM.
    if os.getpgrp() != PID:
        os.setpgid(0, 0)
    for stop in (_signal.SIGTTIN, _signal.SIGTTOU):  # using the terminal then fails, and does not stop the group
        _signal.signal(stop, _signal.SIG_IGN)
    guardian = os.fork()
    if not guardian:
        channel.close()
        try:
            os.read(0, 1)
        finally:
            os.killpg(PID, _signal.SIGKILL)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return guardian


def leave(guardian: int) -> NoReturn:
    """Ends what the workload left running. The guardian is reaped here, since in a container no one else may."""
    try:
        if os.getpid() == PID:
            try:
                os.kill(guardian, _signal.SIGKILL)
                os.waitpid(guardian, 0)
            finally:
                os.killpg(PID, _signal.SIGKILL)
    finally:
        os._exit(0)


def report_failure() -> None:
    sys.path[:] = LIBRARY  # the workload's folder may hold a token.py of its own
    import traceback

    reply("failed", driver.tidy(traceback.format_exc()))


def peak_memory() -> int:
    if os.path.exists("/proc/self/status"):  # Linux's ru_maxrss starts from the parent's
        with open("/proc/self/status", "rb") as status:
            return sum(int(line.split()[1]) * 1024 for line in status if line.startswith(b"VmHWM:"))
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def count(loops: int) -> tuple[float, str]:
    """A slice's seconds and pystats. CPython dumps those into a folder if it exists, else to standard error."""
    off, clear, on, dump = (getattr(sys, "_stats_" + name) for name in ("off", "clear", "on", "dump"))
    off()
    driver.prepare(loops)
    run = driver.run
    start = time.perf_counter()
    clear()
    on()
    run()
    off()
    seconds = time.perf_counter() - start

    def dumps() -> set[str]:
        folder = "/tmp/py_stats/"
        return {folder + name for name in os.listdir(folder)} if os.path.isdir(folder) else set()

    before, errors = dumps(), os.dup(2)
    with open(os.path.join(os.path.dirname(__file__), f"pystats-{PID}"), "w+") as capture:
        os.dup2(capture.fileno(), 2)
        dump()
        os.dup2(errors, 2)
        os.close(errors)
        capture.seek(0)
        text = capture.read()
    written = dumps() - before
    if len(written) > 1:
        raise RuntimeError("another process wrote to /tmp/py_stats at the same moment")
    for path in written:
        with open(path) as file:
            text = file.read()
        os.remove(path)
    return seconds, text


def waited() -> float:
    """How long this thread has waited for a CPU. Only Linux says."""
    try:
        statistics = os.open("/proc/thread-self/schedstat", os.O_RDONLY)
    except OSError:
        return 0
    try:
        return int(os.read(statistics, 80).split()[1]) / 1e9
    finally:
        os.close(statistics)


def take_turn() -> None:
    # Reading the CPU's clock lets the scheduler preempt, so that comes between the two readings of the wait.
    start, before, cpu = time.perf_counter(), waited(), time.process_time()
    seconds = driver.timed()
    cpu, wait, turn = time.process_time() - cpu, waited() - before, time.perf_counter() - start
    # Waiting for the workload's own threads is part of its cost.
    reply("timed", repr(seconds), 0, "", turn, max(0, min(wait, turn - cpu)))


def serve() -> None:
    reply("ready", PID, driver.operations)
    try:
        while request := channel.recv(64).split():
            if request[0] == b"time":
                driver.prepare(int(request[1]))
                take_turn()
            elif request[0] == b"count":
                reply("counted", *count(int(request[1])))
            else:
                reply("memory", peak_memory())
    except BaseException:  # reported here, where no script can swallow it
        report_failure()


def describe() -> None:
    import platform
    import sysconfig

    name = platform.python_implementation()
    jit = name != "CPython" or "--enable-experimental-jit" in (sysconfig.get_config_var("CONFIG_ARGS") or "")
    version = f"{name} {platform.python_version()}"
    if name != "CPython":
        version += " ({}.{}.{})".format(*sys.implementation.version)
    flags = (sysconfig.get_config_var(key) for key in ("CONFIG_ARGS", "OPT"))
    build = " ".join(filter(None, [platform.python_compiler(), *flags]))
    pystats = "{}.{}".format(*sys.version_info) if hasattr(sys, "_stats_on") else ""
    reply("described", version, build, jit, pystats)


def main(address: str, task_file: str | None = None) -> None:
    channel.connect(address)
    guardian = start_guardian()
    try:
        if task_file is None:
            describe()
        else:
            with open(task_file, encoding="utf-8") as file:
                task = eval(file.read())
            reply("listed", *driver.main(task, serve))
    except BaseException:
        report_failure()
    finally:
        leave(guardian)


if __name__ == "__main__":
    this_module = sys.modules[__name__]  # kept alive: the workload gets a __main__ of its own
    main(*sys.argv[1:])
