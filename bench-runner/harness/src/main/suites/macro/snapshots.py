"""The copy module: snapshots of a document that is being edited."""

from __future__ import annotations

import copy


class Section:
    def __init__(self, title: str, depth: int, styles: dict[str, object]) -> None:
        self.title = title
        self.styles = styles
        self.paragraphs = [{"text": f"{title}.{n}", "marks": [(n, n + 4)]} for n in range(2)]
        self.children = [Section(f"{title}.{n}", depth - 1, styles) for n in range(3 if depth else 0)]

    def count(self) -> int:
        return len(self.paragraphs) + sum(child.count() for child in self.children)


def compute() -> object:
    document = Section("1", 3, {"font": "serif", "sizes": [10, 12.5], "bold": False})
    history = []
    for edit in range(10):
        history.append(copy.deepcopy(document))
        section = document.children[edit % 3]
        section.paragraphs.append(copy.copy(section.paragraphs[0]))
    return [snapshot.count() for snapshot in history], history[3].styles is history[3].children[0].styles


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = ([80, 81, 82, 83, 84, 85, 86, 87, 88, 89], True)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("snapshots", main)
