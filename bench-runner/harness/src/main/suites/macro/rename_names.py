"""The tokenize module: renames identifiers in source, and writes it back."""

from __future__ import annotations

import io
import keyword
import tokenize
import zlib

SOURCE = "".join(
    f'''
def average_{n}(values, weights=None):
    """The weighted mean of the values."""
    if not values:  # nothing to divide by
        raise ValueError("no values for series {n}")
    weights = weights or [1.0] * len(values)
    total = sum(value * weight for value, weight in zip(values, weights))
    return round(total / sum(weights), {n % 5})
'''
    for n in range(70)
)


def compute() -> object:
    renamed = []
    for token in tokenize.generate_tokens(io.StringIO(SOURCE).readline):
        if token.type == tokenize.NAME and not keyword.iskeyword(token.string) and token.string.startswith("value"):
            token = token._replace(string=token.string.upper())
        renamed.append(token)
    return len(renamed), zlib.crc32(tokenize.untokenize(renamed).encode())


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (5321, 645032250)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("rename_names", main)
