"""Makes a workload ready to be timed. Every target runs this same text, the VM included.

The host calls main() with a task, which names the module of its suite's kind. That module's load()
sets the workload up and calls offer(). Then the host serves the harness: for each slice it calls
prepare(), and then run() or timed(). Few modules are imported, since every observation pays for them.
"""

from __future__ import annotations

import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Optional

    Slice = Callable[[], Optional[float]]  # returns its seconds if it has a clock of its own, or a tracked value
    Loop = Callable[[int], Slice]  # does what must come before so many passes, untimed

FOLDER = __file__.rpartition("/")[0]
LIBRARY = [entry for entry in sys.path if entry != FOLDER]
ESCAPES = {code: f"\\u{code:04x}" for code in (*range(32), ord('"'), ord("\\"))}


class Clocks:
    """In a class, since libraries that freeze time replace the clock wherever a module holds it."""

    wall = time.perf_counter
    cpu = time.process_time


class Dismissed(BaseException):
    """The harness has hung up. This unwinds the workload, so that its finally blocks run."""


class Failed(BaseException):
    """Ends the workload with a message in its kind's own words, where a traceback would not be the whole story."""

    def __init__(self, message: str, detail: str) -> None:
        # The VM's host sees only the text of a traceback, so that gets a key to the rest.
        super().__init__(f"<ablate {len(worded)}>")
        worded[str(self)] = {"message": message, "traceback": detail}


class Skipped(Failed):
    """The workload does not apply to this target."""

    def __init__(self, reason: str) -> None:
        super().__init__("skipped: " + (reason or "it gives no reason"), "")


worded: dict[str, dict[str, str]] = {}
task: dict[str, Any] = {}
serve: Callable[[], object]
fork_for_each: Callable[[], dict[str, Any]] | None = None
vm_sampler: Callable[[], object] | None = None
interval = 0.0  # between two samples of a profile
end_branch: Callable[[str], object] | None = None  # set in a process that was forked for one workload
is_suites: Callable[[str], bool] | None = None  # tells the suite's own files from the library's
loop: Loop
run: Slice
terms: dict[str, Any] = {}
modules_checked = 0
origins: list[tuple[str, int, str]] = []  # of each line of a loop's text: part, line, text


def main(request: str, host: Callable[[], object]) -> str:
    """Does the task, and returns the last message. The host returns false if the harness has hung up."""
    global serve
    serve = host
    task.update(decode(request))
    kind = own_module(task["module"])
    if task["watch"]:
        own_module("ablate_watch").start()
    sys.path[:0] = task["path"]
    try:
        if task["ask"] == "find":
            return encode({"kind": "found", "found": kind.find(task["source"]), "watch": watched()})
        kind.load(task)
    except Dismissed:
        pass
    return encode({"kind": "finished"})


def branch() -> dict[str, Any]:
    """Returns the source of the workload to load. A kind calls it after the work that its workloads share.

    A process that was started for many workloads forks here, and the call returns in each child.
    """
    if task["ask"] == "branch" and fork_for_each:
        task.update(fork_for_each())
    source: dict[str, Any] = task["source"]
    return source


def leave_if_branch(ending: BaseException | None) -> None:
    """Ends a forked process here, without unwinding into the start that it shares with others."""
    if end_branch:
        end_branch(failed(str(ending)) if isinstance(ending, Failed) else encode({"kind": "finished"}))


def offer(
    offered: Loop,
    *,
    operations: int = 1,
    loops: int | None = None,
    once: bool = False,
    own_clock: bool = False,
    slice_seconds: float | None = None,
) -> None:
    """Serves the harness until it has measured the workload.

    operations: in each pass of the loop.
    loops: the passes in every slice, where the harness may not choose.
    once: only the first slice of a process counts, with no warm-up.
    own_clock: slices time themselves, perhaps with a fixed cost that short ones would magnify.
    slice_seconds: about how long each must be, where the harness may not choose.
    """
    global loop
    loop = offered
    terms.update(operations=str(operations), loops=task["loops"] or loops, once=once, ownClock=own_clock)
    terms.update(sliceSeconds=slice_seconds)
    if not serve():
        raise Dismissed


def ready() -> str:
    return encode({"kind": "ready", **terms})


def prepare(loops: int) -> None:
    global run
    check_imports()  # before each slice, since a statement can import too
    run = loop(loops)


def timed() -> float:
    one_slice, now = run, Clocks.cpu if task["processTime"] else Clocks.wall
    start = now()
    own = one_slice()
    end = now()
    return end - start if own is None else own


def answer(request: str) -> str:
    """Calls a function of one of the harness's modules, as passes do."""
    call = decode(request)
    check_imports()
    result = getattr(own_module(call["module"]), call["function"])(**call["arguments"])
    return encode({"kind": "answered", "result": result})


def watched() -> object:
    return own_module("ablate_watch").report() if task["watch"] else None


def own_module(name: str, folder: str = FOLDER) -> Any:
    """Imports a module of the harness, whose own imports the workload's folders must not answer."""
    if name not in sys.modules:
        path, quiet = sys.path[:], sys.dont_write_bytecode
        sys.path[:], sys.dont_write_bytecode = [folder, *LIBRARY], False
        try:
            if sys.implementation.name == "ablate":  # importing from a folder would first load all of importlib
                module = sys.modules[name] = type(sys)(name)
                module.__file__ = f"{folder}/{name}.py"
                with open(module.__file__, "rb") as file:
                    exec(compile(file.read(), module.__file__, "exec", dont_inherit=True), vars(module))
            else:
                __import__(name)
        finally:
            sys.path[:], sys.dont_write_bytecode = path, quiet
    return sys.modules[name]


def std_module(name: str) -> Any:
    """Imports a module of Python's library when it is first needed, even if the workload's folders have a namesake."""
    if name not in sys.modules:
        path, sys.path[:] = sys.path[:], LIBRARY
        try:
            __import__(name)
        finally:
            sys.path[:] = path
    return sys.modules[name]


def last_traceback() -> str:
    return tidy(std_module("traceback").format_exc())


def new_main() -> dict[str, Any]:
    """A __main__ of the workload's own, where pickle and dataclasses will look for its names."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module)["__builtins__"] = sys.modules["builtins"]  # as in any __main__; exec would put its dict there
    return vars(module)


def check_imports() -> None:
    """Timing another copy of the library under test would compare that copy with itself."""
    global modules_checked
    if not task["library"] or modules_checked == len(sys.modules):
        return
    modules_checked = len(sys.modules)
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in task["library"]["modules"]:
            file = getattr(module, "__file__", None)
            if isinstance(file, str) and not is_at_home(file, task["library"]["home"]):
                if is_suites and is_suites(file):
                    continue
                raise ImportError(f"{name} was imported from {file}, not from the build under test")


def is_at_home(file: str, home: str) -> bool:
    if file.startswith(home) and "/../" not in file:
        return True
    import os

    return os.path.realpath(file).startswith(home)


def decode(message: str | bytes) -> dict[str, Any]:
    """The harness's JSON is Python too, and importing json would cost every process milliseconds."""
    fields: dict[str, Any] = eval(message, {"true": True, "false": False, "null": None})
    return fields


def encode(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ",".join([encode(str(key)) + ":" + encode(each) for key, each in value.items()]) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ",".join([encode(each) for each in value]) + "]"
    if value is None or isinstance(value, bool):
        return "null" if value is None else "true" if value else "false"
    if isinstance(value, int):
        return int.__repr__(value)
    if isinstance(value, float) and value - value == 0:  # JSON has no NaN or infinity
        return float.__repr__(value)
    return '"' + str(value).translate(ESCAPES) + '"'


def failed(traceback: str) -> str:
    key = "<ablate " + traceback.rstrip().rpartition("<ablate ")[2]
    return encode({"kind": "failed", **(worded.get(key) or {"traceback": tidy(traceback)})})


def tidy(traceback: str) -> str:
    """Drops the harness's frames, and places the loop's lines in the setup or statement."""
    kept = []
    dropping = False
    for line in traceback.splitlines():
        if dropping and line.startswith("    "):
            continue
        dropping = False
        if line.startswith('  File "') and '", line ' in line:
            file, _, rest = line[len('  File "') :].rpartition('", line ')
            digits, comma, function = rest.partition(",")
            if file.startswith((FOLDER, "<ablate>")):
                dropping = True
                continue
            if file == "<workload>" and digits.isdigit() and 0 < int(digits) <= len(origins):
                dropping = True
                part, number, text = origins[int(digits) - 1]
                if number:
                    kept.append(f'  File "{part}", line {number}{comma}{function}\n    {text.strip()}')
                continue
        kept.append(line)
    return "\n".join(kept) + "\n"
