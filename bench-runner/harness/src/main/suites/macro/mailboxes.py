"""Coroutines: tasks pass messages round a ring, on a small scheduler."""

from __future__ import annotations

from collections import deque
from collections.abc import Coroutine, Generator


class Pause:
    def __await__(self) -> Generator[None, None, None]:
        yield


class Mailbox:
    def __init__(self) -> None:
        self.messages: deque[int] = deque()

    async def receive(self) -> int:
        while not self.messages:
            await Pause()
        return self.messages.popleft()

    async def send(self, message: int) -> None:
        self.messages.append(message)


async def scramble(message: int, depth: int) -> int:
    return message if depth == 0 else (await scramble(message, depth - 1) * 5 + 1) % 10007


async def relay(inbox: Mailbox, outbox: Mailbox, rounds: int) -> int:
    total = 0
    for _ in range(rounds):
        message = await scramble(await inbox.receive(), 6)
        total += message
        await outbox.send(message)
    return total


def compute() -> object:
    boxes = [Mailbox() for _ in range(20)]
    boxes[0].messages.append(1)
    tasks: deque[Coroutine[None, None, int]] = deque(relay(boxes[n], boxes[(n + 1) % 20], 250) for n in range(20))
    total = 0
    while tasks:
        task = tasks.popleft()
        try:
            task.send(None)
            tasks.append(task)
        except StopIteration as finished:
            total += finished.value
    return total


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = 25018325

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("mailboxes", main)
