"""Indexing and slicing strings: edit distances and one-letter variants."""

from __future__ import annotations

WORDS = """interpreter specialize attribute descriptor benchmark interval regression variant
counter failure generator coroutine metaclass property tokenize observation""".split()
KNOWN = frozenset(WORDS)


def distance(first: str, second: str) -> int:
    previous = list(range(len(second) + 1))
    for i in range(len(first)):
        current = [i + 1]
        for j in range(len(second)):
            current.append(min(previous[j + 1] + 1, current[j] + 1, previous[j] + (first[i] != second[j])))
        previous = current
    return previous[-1]


def variants(word: str) -> list[str]:
    return [word[:at] + letter + word[at + 1 :] for at in range(len(word)) for letter in "abcdefghijklmnopqrstuvwxyz"]


def compute() -> object:
    typos = [word[:3] + "q" + word[4:] for word in WORDS] * 4
    mended = sum(candidate in KNOWN for typo in typos for candidate in variants(typo))
    return mended, sum(distance(first, second) for first in WORDS for second in WORDS)


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (64, 1934)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("spelling", main)
