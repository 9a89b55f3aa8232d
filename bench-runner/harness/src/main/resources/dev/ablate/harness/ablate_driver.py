"""Makes a workload ready to be timed. Every target runs this same text, the VM included.

The host calls main(). Once the workload is loaded, main() calls the host's serve(), which for
each slice calls prepare() and then run() or timed(). Few modules are imported, since every
observation pays for them.
"""

from __future__ import annotations

import sys
import time
from itertools import repeat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, Optional

    Slice = Callable[[], Optional[float]]  # returns its seconds if it has a clock of its own
    Loop = Callable[[int], Slice]

# A generator, so that the setup runs once and its names are fast locals, as under timeit. A slice
# is one resumption: it holds no call and no clock of the harness's, and so neither do its counters.
LOOP_TEXT = """\
def inner():
    try:
{setup}
        while True:
            _loops = yield
            yield
            for _ in _loops:
{statement}
    finally:
{teardown}
"""
OWN_FILES = ("<ablate>", "<pyperf>", "ablate_driver.py", "ablate_worker.py")

task: dict[str, Any]
serve: Callable[[], object]
clock: Callable[[], float]
loop: Loop
run: Slice
modules_checked = 0
operations = 1  # in each pass of the loop
origins: list[tuple[str, int, str]] = []  # of each line of the loop's text: part, line, text


class Served(BaseException):
    """Unwinds a script whose benchmark has been measured, so that its finally blocks run."""


def main(given: dict[str, Any], host: Callable[[], object]) -> list[str]:
    """Serves the task's workload. Given a script but no benchmark, returns their names instead."""
    global task, serve, clock
    task, serve = given, host
    clock = time.process_time if task["process_time"] else time.perf_counter
    sys.path[:0] = task["path"]
    try:
        if "script" in task:
            return run_script()
        sys.argv[:] = ["ablate"]
        namespace = new_main()
        exec(compile(task["bindings"], "<parameters>", "exec", dont_inherit=True), namespace)
        offer_text(task["setup"], task["statement"], "", task["duplicate"], 1, namespace)
    except Served:
        pass
    return []


def check_imports() -> None:
    """Timing another copy of the library under test would compare that copy with itself."""
    global modules_checked
    if "home" not in task or modules_checked == len(sys.modules):
        return
    modules_checked = len(sys.modules)
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in task["modules"]:
            file = getattr(module, "__file__", None)
            if isinstance(file, str) and not is_at_home(file):
                raise ImportError(f"{name} was imported from {file}, not from the build under test")


def is_at_home(file: str) -> bool:
    if file.startswith(task["home"]) and "/../" not in file:
        return True
    import os

    return os.path.realpath(file).startswith(task["home"])


def prepare(loops: int) -> None:
    global run
    check_imports()  # before each slice, since a statement can import too
    run = loop(loops)


def timed() -> float:
    one_slice, now = run, clock
    start = now()
    own = one_slice()
    end = now()
    return end - start if own is None else own


def offer(offered: Loop, per_loop: int) -> None:
    global loop, operations
    loop, operations = offered, per_loop
    serve()
    raise Served


def offer_text(
    setup: str, statement: str, teardown: str, duplicate: int, per_copy: int, namespace: dict[str, Any]
) -> None:
    start = compile_loop(setup, statement, teardown, duplicate, namespace)
    running = start()
    next(running)

    def next_slice(loops: int) -> Slice:
        nonlocal running
        if task["fresh_setup"]:
            running.close()
            running = start()
            next(running)
        running.send(repeat(None, loops))
        return running.__next__

    try:
        offer(next_slice, duplicate * per_copy)
    finally:
        running.close()


def compile_loop(
    setup: str, statement: str, teardown: str, duplicate: int, namespace: dict[str, Any]
) -> Callable[[], Generator[None, object, None]]:
    parts = {
        "{setup}": ("<setup>", setup, 8, 1),
        "{statement}": ("<statement>", statement, 16, duplicate),
        "{teardown}": ("<teardown>", teardown, 8, 1),
    }
    text = []
    for line in LOOP_TEXT.splitlines():
        if line not in parts:
            text.append(line)
            origins.append(("<ablate>", 0, ""))
            continue
        name, source, depth, copies = parts[line]
        source = source.replace("\r\n", "\n").replace("\r", "\n")
        # Alone, a stray return, yield or break is the error that it should be.
        compile(source, name, "exec", dont_inherit=True)
        lines = source.split("\n")
        if all(each.lstrip()[:1] in ("", "#") for each in lines):
            lines.append("pass")
        text += indent(lines, " " * depth) * copies
        origins.extend([(name, number, each) for number, each in enumerate(lines, 1)] * copies)
    defined: dict[str, Any] = {}
    exec(compile("\n".join(text) + "\n", "<workload>", "exec", dont_inherit=True), namespace, defined)
    start: Callable[[], Generator[None, object, None]] = defined["inner"]
    return start


def indent(lines: list[str], margin: str) -> list[str]:
    """Leaves alone the lines that start inside a string, whose value a margin would change."""
    indented = []
    quote = ""
    for line in lines:
        indented.append(line if quote else margin + line)
        if quote or '"""' in line or "'''" in line or line.endswith("\\"):
            quote = open_quote(line, quote)
    return indented


def open_quote(line: str, quote: str) -> str:
    """The quote that is open after the line, given the one that was open before it."""
    at = 0
    while at < len(line):
        if not quote and line[at] == "#":
            break
        if not quote and line[at] in "'\"":
            quote = line[at] * 3 if line.startswith(line[at] * 3, at) else line[at]
            at += len(quote)
        elif quote and line.startswith(quote, at):
            at += len(quote)
            quote = ""
        else:
            at += 2 if line[at] == "\\" else 1
    return quote


def new_main() -> dict[str, Any]:
    """A __main__ of the workload's own, where pickle and dataclasses will look for its names."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    return vars(module)


def run_script() -> list[str]:
    pyperf = sys.modules["pyperf"] = type(sys)("pyperf")
    vars(pyperf).update(_wanted=task.get("benchmark"), _offer=offer, _offer_text=offer_text)
    exec(compile(task["pyperf"], "<pyperf>", "exec", dont_inherit=True), vars(pyperf))
    script = task["script"]
    sys.argv[:] = [script, *task["arguments"]]
    namespace = new_main()
    namespace["__file__"] = script
    with open(script, "rb") as file:
        code = compile(file.read(), script, "exec", dont_inherit=True)
    try:
        exec(code, namespace)
    except SystemExit as ended:
        if ended.code:
            raise
    if "benchmark" in task:
        raise LookupError("the script has no benchmark " + repr(task["benchmark"]) + " on this target")
    return list(pyperf._names)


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
            if file.endswith(OWN_FILES):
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
