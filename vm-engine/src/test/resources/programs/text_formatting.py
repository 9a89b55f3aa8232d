"""The % operator, str.format and string.Formatter, with their errors."""

import string


def attempt(function, *arguments, **options):
    try:
        return ascii(function(*arguments, **options))
    except (LookupError, TypeError, ValueError) as error:
        return f"{type(error).__name__}: {error!s}"


percent = [
    ("%-+6d|%#06x|%.4d|% d|%#o", (12, 255, -7, 3, 8)),
    ("%d %X %c %c", (2.9, -(2**70), 0x1F600, "x")),
    ("%*.*f|%-*s|%05s|%.1r", (8, 2, -0.0, -4, "a", "b", "text")),
    ("%08.2e|%G|%06f", (12345.678, 1e-10, float("inf"))),
    ("%(a(b))s %(c)03d%%", {"a(b)": None, "c": 5}),
    (b"%s|%5b|%a|%c", (bytearray(b"a"), memoryview(b"abcd")[::2], "\xe9", 255)),
    ("%s %s", (1,)),
    ("%s", (1, 2)),
    ("%x", 1.5),
    ("%y", 1),
    ("%", ()),
    ("%(a)s", (1,)),
    (b"%s", "text"),
]
for template, values in percent:
    print(attempt(template.__mod__, values))

templates = ["{}{{{}}}", "{1[0]}{key.imag}", "{0!r:>{key}}", "{:*^7.1}", "{}{0}", "{2}", "{no}", "{", "}", "{0!x}"]
templates += ["{0[}", "{0.}", "{:{:{}}}", "{:+}", "{:,}", "{:d}", "{:5.}", "{:xx}"]
for template in templates:
    print(template, attempt(template.format, "ab", [7], key=6))
print(attempt("{a}".format_map, {"a": 1}), attempt("{}".format_map, {}))
print([format(1234, spec) for spec in ("08,", "07,", "*=+9_", "#012_b", "^8")])
print(list(string.Formatter().parse("a{{{0.b[1]!r:>{w}}c")), string.Formatter().format("{0[k].real}", {"k": 2}))
