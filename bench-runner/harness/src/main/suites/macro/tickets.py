"""Enums: a state machine with flags for permissions."""

from __future__ import annotations

from enum import Enum, Flag, IntEnum, auto


class State(Enum):
    NEW = "new"
    OPEN = "open"
    WAITING = "waiting"
    CLOSED = "closed"


class Priority(IntEnum):
    LOW = 1
    NORMAL = 2
    URGENT = 3


class Right(Flag):
    READ = auto()
    EDIT = auto()
    CLOSE = auto()


def advance(state: State, priority: Priority, rights: Right) -> State:
    if state is State.NEW:
        return State.OPEN if Right.EDIT in rights else state
    if state is State.OPEN:
        return State.CLOSED if rights & Right.CLOSE and priority >= Priority.NORMAL else State.WAITING
    return State("open") if state is State.WAITING else State["NEW"]


def compute() -> object:
    visits = dict.fromkeys(State, 0)
    state = State.NEW
    letters = 0
    for event in range(7000):
        rights = Right.READ | (Right.EDIT if event % 3 else Right.CLOSE)
        state = advance(state, Priority(event % 7 % 3 + 1), rights)
        visits[state] += 1
        letters += len(state.value)
    return letters, [(visited.name, count) for visited, count in visits.items()]


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (35001, [("NEW", 1000), ("OPEN", 3000), ("WAITING", 2001), ("CLOSED", 999)])

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("tickets", main)
