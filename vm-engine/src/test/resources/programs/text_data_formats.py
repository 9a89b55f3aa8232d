"""binascii, and the parts of json and csv that are not written in Python."""

import binascii
import csv
import io
import json


def attempt(function, *arguments, **options):
    try:
        return ascii(function(*arguments, **options))
    except (csv.Error, RecursionError, TypeError, ValueError) as error:
        return f"{type(error).__name__}: {error!s}"


for text in "YQ==", "Y Q\n==x", "YQ=", "YWJjZ", "=YQ==":
    print(attempt(binascii.a2b_base64, text), attempt(binascii.a2b_base64, text, strict_mode=True))
data = b"caf\xe9 = \n." + b"x" * 30
print(binascii.b2a_base64(data), binascii.b2a_uu(data), binascii.b2a_qp(data * 3), sep="\n")
print(binascii.a2b_uu(binascii.b2a_uu(data)) == binascii.a2b_qp(binascii.b2a_qp(data)) == data)
print(binascii.crc32(data), binascii.crc32(data[5:], binascii.crc32(data[:5])), binascii.crc_hqx(data, 7))

documents = ['{"a": [1, -0.5e1, null, NaN], "b": "\\ud83d\\ude00\\ud83d\\n"}', "[12345678901234567890, -0]"]
for document in [*documents, "[1,]", '{"a" 1}', '"\\u12"', '"\t"', '"open', "01", "-"]:
    print(attempt(json.loads, document))
print(json.loads('{"a": 1, "a": 2.50}', object_pairs_hook=list, parse_float=str))
cycle = []
cycle.append(cycle)
for value in {1: (True, 1e22), None: '\xe9"\U0001f600\x00'}, {(1,): 2}, cycle, float("nan"), {3}:
    print(attempt(json.dumps, value, allow_nan=False))
print(json.dumps({"b": {2}, "a": 2**70}, sort_keys=True, default=list, separators=(",", ":")))
print(attempt(json.loads, "[" * 100_000).partition(":")[0])

rows = [["a,b", 'say "hi"', "two\nlines", None, 1.5], [""], []]
for options in {}, {"quoting": csv.QUOTE_NONNUMERIC}, {"doublequote": False, "escapechar": "\\", "delimiter": ";"}:
    file = io.StringIO(newline="")
    csv.writer(file, **options).writerows(rows)
    file.seek(0)
    print(repr(file.getvalue()), list(csv.reader(file, **options)))
print(attempt(list, csv.reader(['"a"b'], strict=True)), attempt(csv.reader, [], delimiter="ab"), sep="\n")
