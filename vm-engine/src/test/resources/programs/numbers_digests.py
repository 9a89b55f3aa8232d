"""Hashes, checksums, compression and seeded random numbers are CPython's."""

import _random
import hashlib
import zlib

data = bytes(range(256)) * 3
for name in sorted(hashlib.algorithms_guaranteed):
    first = hashlib.new(name, data[:128])
    second = first.copy()
    second.update(data[128:])
    length = (200,) if name.startswith("shake") else ()
    print(name, first.block_size, first.hexdigest(*length)[-24:], second.hexdigest(*length)[-24:])
for blake in hashlib.blake2b, hashlib.blake2s:
    print(blake(data, digest_size=9, key=b"k", salt=b"s", person=b"p", node_offset=2**40, last_node=True).hexdigest())

for checksum in zlib.crc32, zlib.adler32:
    print(checksum(data), checksum(data[100:], checksum(data[:100])), checksum(b"", 7))
for wbits in 15, -15, 31:
    packed = zlib.compress(data, wbits=wbits)
    stream = zlib.decompressobj(wbits)
    unpacked = b"".join(stream.decompress(bytes([byte])) for byte in packed + b"rest")
    limited = zlib.decompressobj(wbits)
    head = limited.decompress(packed, 10)
    print(unpacked == data == head + limited.flush(), stream.eof, stream.unused_data, len(head))
for broken in zlib.compress(data)[:-1], b"not compressed":
    try:
        zlib.decompress(broken)
    except zlib.error as error:
        print(error)

for seed in 0, -5, 2**32, 3**500, 1.5:
    generator = _random.Random(seed)
    print(generator.random(), [generator.getrandbits(bits) for bits in (0, 1, 32, 33, 64, 100)])
    state = generator.getstate()
    later = [generator.random() for _ in range(700)]
    generator.setstate(state)
    print(later[-1], generator.random() == later[0])
