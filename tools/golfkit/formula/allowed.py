"""The values that one row may give: some numbers, and some ranges of them."""

from collections.abc import Iterator

Allowed = frozenset[int | range]

ENDLESS = 2**63 - 1  # where a range with an open end stops
EVERY_NUMBER = range(-ENDLESS, ENDLESS)
ANYTHING: Allowed = frozenset([EVERY_NUMBER])


def _span(option: int | range) -> range:
    return option if isinstance(option, range) else range(option, option + 1)


def _option(span: range) -> int | range:
    return span.start if span.stop == span.start + 1 else span


def holds(allowed: Allowed, value: int) -> bool:
    return value in allowed or any(value in _span(each) for each in allowed)


def edges(allowed: Allowed) -> Iterator[int]:
    """Its numbers, and the ends of its ranges where they are not open."""
    for each in allowed:
        ends = (each.start, each.stop) if isinstance(each, range) else (each,)
        yield from (end for end in ends if isinstance(each, int) or abs(end) != ENDLESS)


def simplest(allowed: Allowed) -> int:
    nearest = (min(max(span.start, 0), span.stop - 1) for span in map(_span, allowed))
    return min(nearest, key=lambda value: (value < 0, abs(value)))


def common(one: Allowed, other: Allowed) -> Allowed:
    pairs = ((a, b) for a in map(_span, one) for b in map(_span, other))
    overlaps = (range(max(a.start, b.start), min(a.stop, b.stop)) for a, b in pairs)
    return frozenset(_option(each) for each in overlaps if each)


def truths(allowed: Allowed) -> Allowed:
    """0 if it allows a false value, and 1 if a true one."""
    found = {int(end != 0) for span in map(_span, allowed) for end in (span[0], span[-1])}
    return frozenset(found | {0} if holds(allowed, 0) else found)


def remainders(allowed: Allowed, modulus: int) -> Allowed:
    found: set[range] = set()
    for span in map(_span, allowed):
        start, size = span.start % modulus, span.stop - span.start
        if size >= modulus:
            return ANYTHING
        found |= {range(start, min(start + size, modulus)), range(start + size - modulus)}
    return frozenset(_option(each) for each in found if each)
