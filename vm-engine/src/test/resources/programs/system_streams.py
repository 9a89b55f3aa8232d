"""The layers of io, in memory and over a raw stream written in Python."""

import io
import random


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


for newline in None, "", "\n", "\r", "\r\n":
    data = "a\r\nb\rc\né€😀\r"
    stream = io.TextIOWrapper(io.BytesIO(data.encode()), "utf-8", newline=newline)
    stream._CHUNK_SIZE = 2
    print(ascii(list(stream)), stream.newlines)
    print(ascii(list(io.StringIO(data, newline))))

# Every position that tell() gives leads back to the same text.
for encoding in "utf-8", "utf-16", "utf-8-sig":
    text = "x€\r\n😀y\n" * 3
    stream = io.TextIOWrapper(io.BytesIO(text.encode(encoding)), encoding)
    stream._CHUNK_SIZE = 5
    places = [(stream.tell(), stream.read(1)) for _ in range(19)]
    print(encoding, all(stream.seek(at) == at and stream.read(1) == c for at, c in places))

# A buffer must not show, whatever the order of operations.
chance = random.Random(7)
plain, buffered = io.BytesIO(), io.BufferedRandom(io.BytesIO(), 8)
for _ in range(600):
    size = chance.randrange(20)
    method, argument = chance.choice(
        [("read", size), ("readline", size), ("seek", size * 3), ("write", b"ab\n" * (size // 2))]
    )
    assert getattr(plain, method)(argument) == getattr(buffered, method)(argument)
    assert plain.tell() == buffered.tell()
buffered.flush()
print(buffered.raw.getvalue() == plain.getvalue())


class Trickle(io.RawIOBase):
    rest = b"one\ntwo\nthree"

    def readable(self):
        return True

    def readinto(self, space):
        part, self.rest = self.rest[:2], self.rest[2:]
        space[: len(part)] = part
        return len(part)


reader = io.BufferedReader(Trickle())
print(reader.peek(), reader.readline(), reader.read(5), reader.read1(), reader.read())
attempt(lambda: reader.write(b""))
attempt(lambda: reader.seek(0))
reader.close()
attempt(reader.read)

memory = io.StringIO("abc")
print(memory.seek(5), memory.write("z"), ascii(memory.getvalue()), memory.truncate(2))
attempt(lambda: memory.write(b""))
attempt(lambda: memory.seek(1, 1))
attempt(lambda: io.TextIOWrapper(io.BytesIO(b"\xff"), "utf-8").read())
attempt(lambda: open("unused", "rw"))
attempt(lambda: open("unused", "rb", encoding="ascii"))
