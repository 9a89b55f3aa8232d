"""Prints tokens. The expected output is CPython 3.13's: early 3.12 releases have wrong columns."""

import io
import tokenize

SOURCES = [
    "def f(a, b=0x1f):\n\t# é\n\treturn a <= b  # 𝄞\n\n",
    "é = {'ü': '𝄞', 'b': 1.5e3}; ñ = é\r\nif é:\r\n  pass",
    "x = 'é' + '''a\né''' + 'é' + '''ü\n\n𝄞''' + y\nz = 1\n",
    "é = f'''ü{a!r:>{é}}\n{{é}} {b = }𝄞\n{\né}''' + f'\\N{BULLET}{f'{é}'}' + c\n",
    "a = (é,\n\n  # c\n  b) \\\n + 1 $ 01\n# end",
    "async def f():\n    await é\n  ",
    "",
    "a = (1,\n",
    "é = '''a\n",
    "if a:\n    b\n  c\n",
]

for source in SOURCES:
    print(ascii(source))
    tokens = []
    try:
        for token in tokenize.generate_tokens(io.StringIO(source, newline="").readline):
            tokens.append(token)
            print("   ", tokenize.tok_name[token.type], ascii(token.string), token.start, token.end, ascii(token.line))
    except (tokenize.TokenError, IndentationError) as e:
        print("   ", type(e).__name__, e.args[0])
        continue
    print("    from bytes:", list(tokenize.tokenize(io.BytesIO(source.encode()).readline))[1:] == tokens)
    again = tokenize.generate_tokens(io.StringIO(tokenize.untokenize(tokens), newline="").readline)
    print("    round trip:", [token[:2] for token in again if token.string.strip()] == [token[:2] for token in tokens if token.string.strip()])

line = "[" + "'é', 1, " * 250 + "]\n"
tokens = list(tokenize.generate_tokens(io.StringIO(line).readline))
print(len(tokens), all(line[token.start[1] : token.end[1]] == token.string for token in tokens))
print(tokenize.untokenize(tokens) == line)
