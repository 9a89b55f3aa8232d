"""Makes CPython look for signals before a function returns.

It looks at calls and loops, but not after every operator. The time of `return item in long_list` would so be sampled
in some other function. Here each return becomes a jump to the end of the code, where one instruction looks and the
next returns.
"""

from __future__ import annotations

import dis
import sys
from functools import lru_cache
from opcode import opmap
from types import CodeType, FrameType, FunctionType

RETURNS = {opmap[name] for name in ("RETURN_VALUE", "RETURN_CONST") if name in opmap}
RESUME = opmap.get("RESUME")
JUMP_UNIT = 2 if sys.version_info >= (3, 10) else 1  # in bytes
FURTHEST_JUMP = 255 * JUMP_UNIT  # a longer one would not fit in the place of the return
AFTER_YIELD = 1  # an argument of RESUME with which it looks, and does not count as the function's start

checked: dict[int, tuple[CodeType, CodeType]] = {}  # by the old code's id: that code, kept alive, and the new
moved: dict[int, dict[int, int]] = {}  # by the new code's id: from where each instruction at its end is reached


def make_checked(function: FunctionType) -> None:
    function.__code__ = with_checks(function.__code__)


def is_starting(frame: FrameType) -> bool:
    return frame.f_lasti < 0 or tuple(frame.f_code.co_code[frame.f_lasti : frame.f_lasti + 2]) == (RESUME, 0)


def line_of(frame: FrameType) -> int:
    """An instruction with no line, as the jump at the end of a loop can be, takes that of the one that led to it."""
    code = frame.f_code
    if frame.f_lineno or sys.version_info < (3, 10):
        return frame.f_lineno
    offset = moved.get(id(code), {}).get(frame.f_lasti) or way_to(code, frame.f_lasti)
    lines = [line for start, _, line in code.co_lines() if start <= offset and line]
    return lines[-1] if lines else code.co_firstlineno


@lru_cache(maxsize=None)
def way_to(code: CodeType, offset: int) -> int:
    """After `if test: call()`, the time since the last look was the test's, because a call ends with a look."""
    before = [each for each in dis.get_instructions(code) if each.offset < offset]
    jumps = [each.offset for each in before if each.opcode in dis.hasjrel and each.argval == offset]
    follows_call = [each.opname[:4] for each in before[-2:]] == ["CALL", "POP_"]
    return jumps[-1] if jumps and follows_call else offset


def with_checks(code: CodeType) -> CodeType:
    if id(code) not in checked:
        checked[id(code)] = code, rewrite(code)
    return checked[id(code)][1]


def rewrite(code: CodeType) -> CodeType:
    body = bytearray(code.co_code)
    check = check_in(code)
    origins = {}
    for offset in range(len(body) - 2, -1, -2):
        is_extended = offset > 0 and body[offset - 2] == opmap["EXTENDED_ARG"]
        if body[offset] in RETURNS and not is_extended:
            # Before 3.11 the jump itself looks for signals.
            jump, distance = ("JUMP_FORWARD", len(body) - offset - 2) if check else ("JUMP_ABSOLUTE", len(body))
            if distance > FURTHEST_JUMP:
                break
            origins[len(body)] = offset
            body += check + body[offset : offset + 2]
            body[offset : offset + 2] = (opmap[jump], distance // JUMP_UNIT)
    constants = tuple([with_checks(each) if type(each) is CodeType else each for each in code.co_consts])
    new = code.replace(co_code=bytes(body), co_consts=constants)
    if sys.version_info >= (3, 10):
        no_line = b"\xf8" if check else b"\x02\x80"  # in the table of lines, for one instruction
        new = new.replace(co_linetable=code.co_linetable + no_line * ((len(body) - len(code.co_code)) // 2))
    moved[id(new)] = origins
    return new


def check_in(code: CodeType) -> bytes:
    """The instruction that looks for signals, with the room for a cache that it has in this version."""
    if RESUME is None:
        return b""
    opcodes = code.co_code[::2]
    after = opcodes[opcodes.find(RESUME) + 1 :]
    return bytes((RESUME, AFTER_YIELD)) + bytes(2 * (len(after) - len(after.lstrip(b"\0"))))
