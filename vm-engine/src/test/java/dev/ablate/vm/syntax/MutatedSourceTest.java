package dev.ablate.vm.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ablate.vm.syntax.parser.Parser;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import dev.ablate.vm.syntax.token.Tokenizer;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Whatever the bytes, the front end gives a result or a syntax error, and never a Java exception. */
class MutatedSourceTest {
    private static final List<String> PROGRAMS = List.of(
            "def f[T: int, *Ts](a, /, b=1, *c: *Ts, d, **e) -> T:\n\treturn [x async for x in a if (y := x)] if 0 else 0\n",
            "class C[T](B, k=1):\n    __x: T = 0x_f\n    def m(self):\n        return lambda *a, b=2: super().m(self.__x, *a, **b)\n",
            "match p, *q:\n    case [1, -2+3j, *r] | {'k': r} if r: pass\n    case P(a, b=None) as c: del c, d[1:2, ::3]\n",
            "x = f'{a!r:>{w}.{p}} {b = } {{\\N{BULLET}}}' rf'''\\{f\"{'é'}\" # c\n}''' 'é\\x41'\n",
            "async def g():\n  async with (a as b, c as d):\n    try:\n      yield await e\n    except* (E, F) as h:\n      raise h from None\n    finally:\n      global z; z @= ~1 ** -2\n",
            "from __future__ import annotations\nfrom ..a.b import (c as d,)\nimport e.f\ntype A[**P] = {**g, 1.5e3: b'\\0'}\n",
            "for i, *j in k, l:\n    while not i is not j < 1 or \\\n   j:\n        break\n    else:\n        assert {m for m in i}, ...\n");

    private static final String[] FRAGMENTS =
            ("( ) [ ] { } ' \" ''' f' \\ \\\n \n \t \r \f \0 # : := = , * ** . ! 0 1_ 1e é € 𝄞 lambda yield"
                            + " for in if else as match case nonlocal await")
                    .split(" ");

    @Property(tries = 20_000, seed = "312")
    void parserGivesATreeOrASyntaxError(@ForAll Random random, @ForAll Parser.Mode mode) {
        byte[] bytes = mutate(random);
        boolean accepted = true;
        try {
            FrontEnd.analyze(FrontEnd.decode(bytes), random.nextBoolean() ? Parser.Mode.EXEC : mode);
        } catch (SyntaxException error) {
            accepted = false;
            assertThat(error.getMessage()).isNotBlank();
            assertThat(error.line()).isBetween(0, bytes.length + 1);
        }
        Statistics.collect(accepted);
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 2));
    }

    @Property(tries = 10_000, seed = "119118")
    void tokenizerGivesOrderedTokensOrASyntaxError(@ForAll Random random, @ForAll boolean extraTokens) {
        byte[] bytes = mutate(random);
        Iterator<String> lines = List.of(new String(bytes, StandardCharsets.UTF_8).split("(?<=\n)"))
                .iterator();
        Tokenizer tokenizer = Tokenizer.reading(
                () -> (lines.hasNext() ? lines.next() : "").getBytes(StandardCharsets.UTF_8),
                extraTokens,
                WarningListener.IGNORING);
        try {
            int line = 0;
            int count = 0;
            for (Token token = tokenizer.next(); token.type() != TokenType.ENDMARKER; token = tokenizer.next()) {
                assertThat(token.line()).isBetween(line, token.endLine());
                assertThat(token.end()).isBetween(token.start(), tokenizer.buffer().length);
                assertThat(++count).isLessThan(2 * bytes.length + 4);
                line = token.endLine();
            }
        } catch (SyntaxException error) {
            assertThat(error.getMessage()).isNotBlank();
        }
    }

    private static byte[] mutate(Random random) {
        byte[] bytes = PROGRAMS.get(random.nextInt(PROGRAMS.size())).getBytes(StandardCharsets.UTF_8);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int from = random.nextInt(bytes.length + 1);
            int to = random.nextInt(20) == 0 ? bytes.length : Math.min(bytes.length, from + random.nextInt(4));
            ByteArrayOutputStream edited = new ByteArrayOutputStream();
            edited.write(bytes, 0, from);
            switch (random.nextInt(4)) {
                case 0 -> edited.write(random.nextInt(256));
                case 1 -> edited.write(' ');
                default ->
                    edited.writeBytes(FRAGMENTS[random.nextInt(FRAGMENTS.length)].getBytes(StandardCharsets.UTF_8));
            }
            edited.write(bytes, to, bytes.length - to);
            bytes = edited.toByteArray();
        }
        return bytes;
    }
}
