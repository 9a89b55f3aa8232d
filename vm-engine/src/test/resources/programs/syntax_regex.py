"""Each operation of the regular expression engine, and the methods around it."""

import re

CASES = [
    (r"(a|ab)(c|bcd)(d*)", "abcd"),
    (r"(?:(a)|b)*c", "abbc"),
    (r"(a*)*b|(a*?)+$", "aa"),
    (r"(?:a{2}|b){2,3}?c", "aabaabc"),
    (r"(?:(a)x|ay)(?(1)p|q)", "ayq"),
    (r"<(.+?)>(.*)<", "<a><b><c>"),
    (r"a++a|(?>b*)b|(?:c|cd)*+d", "aabbcdd"),
    (r"(?<=a)(?<!ba)(?=(\w))(?!(c)x).", "bacac"),
    (r"(?i)(ß|k)\1[à-þ]", "K\u212aÉ"),
    (r"(?m)^\w\B\w\b$", "a b\nçé\n"),
    (r"(?s)[^\W\d]\d.\s\Z", "_٣\n\u2003"),
    (r"[α-ωа-я𝄞]+", "aβя𝄞\ud834"),
    (r"(?a)\w+|\b", "éa"),
    (rb"(?iL)[a-c]+\xe9", b"xABc\xe9"),
    (r"x*", "axb"),
]
for pattern, text in CASES:
    print(ascii(pattern), [(m.regs, m.lastindex) for m in re.finditer(pattern, text)])

words = re.compile(r"(?P<head>\w)(?P<tail>\w+)?", re.IGNORECASE)
m = words.search("  a bc", 1, 5)
print(words, m, m.pos, m.endpos, m.lastgroup, m.groupdict("-"), m.group(0, "tail"), m.expand(r"\2|\g<head>"))
print(words.findall("a bc"), words.split("a bc d", 2), words.fullmatch("ab "), words.match("ab", 1))
print(words.subn(r"\2\1", "ab c"), words.sub(lambda m: m[0].upper(), "ab c", 1), re.sub("x*", "-", "axb"))
print(re.sub(b"a", bytearray(b"\\n"), memoryview(b"bab")), re.fullmatch("a|ab", "ab"), re.match("^b", "ab"))

# No recursion for each character.
print(re.match(r"(?:a|b)*?(c)", "ab" * 50_000 + "c").span(1), re.match(r"((a)|b)*", "ab" * 50_000).regs)

for misuse in [lambda: words.match(b"a"), lambda: words.match(1), lambda: m[3], lambda: words.sub(lambda m: 1, "a")]:
    try:
        misuse()
    except (TypeError, IndexError) as e:
        print(type(e).__name__, e)
