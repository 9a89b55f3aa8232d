"""Codecs, their error handlers, the registry and the Unicode database."""

import codecs
import unicodedata


def attempt(function, *arguments, **options):
    try:
        return ascii(function(*arguments, **options))
    except (LookupError, TypeError, ValueError) as error:
        return f"{type(error).__name__}: {error!s}"


text = "a\xe9\u20ac\U0001f600+"
for name in "UTF 8", "utf-16", "utf-32-be", "utf-7", "unicode_escape", "raw_unicode_escape":
    data = text.encode(name)
    decoder = codecs.getincrementaldecoder(name)()
    print(data, "".join(decoder.decode(bytes([byte])) for byte in data) + decoder.decode(b"", True) == text)

codecs.register_error("span", lambda error: (f"<{error.start}:{error.end}>", error.end))
for errors in "strict", "replace", "backslashreplace", "surrogateescape", "surrogatepass", "span", "unknown":
    print(attempt(b"\xed\xa0\x80a\xf0\x9f".decode, "utf-8", errors))
    print(attempt(b"\x00\xd8a\x00b".decode, "utf-16-le", errors))
    print(attempt("\udc80\udcffa".encode, "utf-8", errors))
for errors in "strict", "ignore", "xmlcharrefreplace", "namereplace":
    print(attempt(text.encode, "ascii", errors), attempt(text.encode, "cp1252", errors))
print(ascii(b"\xef\xbf\xbd".decode()), attempt(b"\\N{nothing}".decode, "unicode_escape"))
print(attempt("a".encode, "rot13"), attempt("a".encode, "nothing"), "b\xfccher.example".encode("idna"), sep="\n")

for character in "\xbd", "\u0301", "\uac01", "\U0001fae8":
    properties = "name", "category", "bidirectional", "combining", "east_asian_width", "decomposition"
    print([getattr(unicodedata, name)(character) for name in properties], unicodedata.numeric(character, None))
print(ascii([unicodedata.normalize(form, "\ufb01e\u0301\ud83d\ude00") for form in ("NFC", "NFKD")]))
print(unicodedata.unidata_version, attempt(unicodedata.lookup, "snowman"), attempt(unicodedata.lookup, "snowmen"))
