"""Strs index by code point, and search, split, pad and change case as CPython's do."""

import pickle


def attempt(function, *arguments, **options):
    try:
        return ascii(function(*arguments, **options))
    except (LookupError, TypeError, ValueError) as error:
        return f"{type(error).__name__}: {error!s}"


mixed = "a\U0001f600b\ud83d\ude00"
print(len(mixed), ascii([mixed[1], mixed[::-1], mixed[2:], mixed * 2, mixed.replace("b", "\U0001f600")]))
print(mixed.find("\ude00"), "\U0001f600" in mixed[2:], "\uffff" < mixed[1], mixed[2:3] == "b")
print([("abc".find("", start), "abc".count("", start), "abc".startswith("", start)) for start in (3, 4, -9)])
print("a,b,c".find(",", 2, 3), "a,b,c".rfind(",", None, -2), "aaaa".count("aa"), "abc".endswith(("x", "b"), 0, 2))

run = "a" * 50_000
haystack = run + run + "b" + run
print(haystack.find(run + "bb"), haystack.find(run + "b"), haystack.rfind("b" + run), haystack.count(run))

grown = ""
for number in range(2000):
    grown += "\U0001f600" if number == 1500 else str(number % 10)
    if number == 1000:
        kept = grown
    assert grown.endswith(grown[-3:])
    assert grown.find("3") == (3 if number >= 3 else -1) and grown.find("!", -5) == -1
print(len(grown), ascii(grown[1498:1503]), ascii((kept + "!")[-4:]), grown.startswith(kept))

for text in " a  b\x1c c ", "", "a,,b,":
    print(text.split(), text.split(None, 1), text.rsplit(None, 1), text.rsplit(",", 2), text.rpartition(","))
print(ascii("a\r\nb\x85c\u2028\n".splitlines(True)), "xxaxx".strip("x"), "ab".replace("", "-", 2))
print(["ab".center(5, "*"), "a".center(4, "*"), "-7".zfill(4), "a\tb\n\tc".expandtabs(4)])
print("banana".translate(str.maketrans({"a": "AA", "n": None})), "ab".translate([0] * 98))

for text in "stra\xdfe \u01c6x", "\u039f\u0394\u039f\u03a3 \u03a3", "\u0130\ufb01 it's":
    print(ascii([text.upper(), text.lower(), text.title(), text.casefold(), text.swapcase(), text.capitalize()]))
for text in "\xb2", "\xbd", "\u0663", "\u4e09", "\U0001e4d0", "_\xb7":
    print(text.isdecimal(), text.isdigit(), text.isnumeric(), text.isalpha(), text.isidentifier())
print(ascii([repr(text) for text in ("it's", "'\"", "\x7f\xa0\xe9\u200b\U0001fae8\U000e0001")]))

steps = iter("h\xe9llo")
next(steps)
print(type(steps).__name__, type(iter("hello")).__name__, ascii(list(pickle.loads(pickle.dumps(steps)))))

print(attempt("a".find, 1), attempt("a".find), attempt("a".split, ""), attempt(",".join, ["a", 1]), sep="\n")
print(attempt("a".center, 3, "ab"), attempt("a".__getitem__, 1), attempt(str, b"a", errors=1), sep="\n")
