"""Writing a block so that few of its bytes need an escape in a string literal."""

import heapq
from collections.abc import Container
from itertools import count

from golfkit.budget import Budget
from golfkit.packing.deflate.header import Field, fields, joined
from golfkit.packing.deflate.parsing import (
    DISTANCES,
    END,
    EXTRA_BITS,
    NEVER,
    Matches,
    Token,
    token_costs,
)
from golfkit.packing.deflate.plans import Plan

FEWEST_VISITS, MOST_VISITS = 2, 12  # of one place in the text, each with other bits left over
VISITS_IN_ALL = 20_000
MOST_DETOUR = 9  # bits; to dodge an escape saves eight

Trail = tuple[Field, "Trail"] | None  # what has been written, from the end


def written(
    text: Matches, plan: Plan, escaped: Container[int], most: int, budget: Budget
) -> bytes | None:
    """The stream that is shortest when these bytes count twice, if that is within `most`.

    It is an A* search over parses. The bits that the best parse needs are the estimate.
    """
    codes = [*fields(plan.lengths[:DISTANCES]), *fields(plan.lengths[DISTANCES:])]
    costs = token_costs(plan.lengths)
    left, size = text.parse(plan.lengths)[0], len(text.tokens)
    head, order = plan.header.field, count()
    visits: list[set[Field]] = [set() for _ in range(size + 1)]
    most_visits = min(max(VISITS_IN_ALL // (size + 1), FEWEST_VISITS), MOST_VISITS)
    spent, rest = _flushed((0, 0), head, escaped)
    spent += codes[END][1]
    queue: list[tuple[float, int, int, int, Field, Trail]]
    queue = [(spent + left[0], 0, next(order), spent, rest, (head, None))]
    while queue and not budget.is_over():
        bound, back, _, spent, rest, trail = heapq.heappop(queue)
        if bound > 8 * most:
            break
        if (at := -back) > size:
            return _as_bytes(trail)
        if rest in visits[at] or len(visits[at]) >= most_visits:
            continue
        visits[at].add(rest)
        if at == size:
            last = codes[END][0], codes[END][1] + -(rest[1] + codes[END][1]) % 8
            spent += _flushed(rest, last, escaped)[0] - codes[END][1]
            heapq.heappush(queue, (spent, -at - 1, next(order), spent, rest, (last, trail)))
            continue
        for token in text.tokens[at]:
            after = at + token.length
            cost = costs[token.symbol] + costs[token.distance_symbol] + left[after]
            if cost <= left[at] + MOST_DETOUR and cost < NEVER:
                field = _field(token, codes)
                more, over = _flushed(rest, field, escaped)
                entry = spent + more + left[after], -after, next(order), spent + more, over
                heapq.heappush(queue, (*entry, (field, trail)))
    return None


def _field(token: Token, codes: list[Field]) -> Field:
    if token.length == 1:
        return codes[token.symbol]
    _, symbol, distance, extra, distance_extra = token
    first = codes[symbol], (extra, EXTRA_BITS[symbol])
    return joined([*first, codes[distance], (distance_extra, EXTRA_BITS[distance])])


def _flushed(rest: Field, field: Field, escaped: Container[int]) -> tuple[int, Field]:
    """What the field costs in bits, escapes included, and the bits that are then left over."""
    value, width, cost = rest[0] | field[0] << rest[1], rest[1] + field[1], field[1]
    while width >= 8:
        cost += 8 * (value & 255 in escaped)
        value, width = value >> 8, width - 8
    return cost, (value, width)


def _as_bytes(trail: Trail) -> bytes:
    some = []
    while trail:
        field, trail = trail
        some.append(field)
    value, width = joined(reversed(some))
    return value.to_bytes(width // 8, "little")
