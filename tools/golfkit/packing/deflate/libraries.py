"""What other people's compressors make of a text."""

import zlib
from collections.abc import Iterator

QUICK_LEVEL = 10  # the first at which libdeflate looks for the best parse
MOST_ROUNDS, WORK = 15, 20_000  # zopfli's rounds times the size, which keeps it to about 50 ms


def bits(data: bytes) -> int:
    """About how long the stream is. It takes some 30 microseconds, so a search can steer by it."""
    import deflate

    stream = deflate.deflate_compress(data, QUICK_LEVEL)
    return 8 * len(stream) - 8 + stream[-1].bit_length()


def streams(data: bytes) -> Iterator[bytes]:
    """Several, as the shortest may need the most escapes."""
    import deflate
    import zopfli.zlib  # type: ignore[import-untyped]

    for memory in (1, 2, 9):
        for window in (9, 15):
            for strategy in (zlib.Z_DEFAULT_STRATEGY, zlib.Z_FILTERED):
                packer = zlib.compressobj(9, zlib.DEFLATED, -window, memory, strategy)
                yield packer.compress(data) + packer.flush()
    for level in (6, 9, 10, 12):
        yield bytes(deflate.deflate_compress(data, level))
    rounds = max(1, min(MOST_ROUNDS, WORK // max(len(data), 1)))
    yield zopfli.zlib.compress(data, numiterations=rounds)[2:-4]  # less zlib's header and checksum
