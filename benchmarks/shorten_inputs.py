"""Random arguments for checking shortened functions, made without the search's own sampler."""

import random
import string
from collections.abc import Sequence
from typing import Any

ALPHABETS = (string.ascii_letters, string.ascii_lowercase + " ", string.printable, string.digits)


def varied(calls: Sequence[Sequence[Any]], source: random.Random) -> list[Any]:
    """Arguments of the types that one known call has, on a scale chosen anew each time."""
    scale = source.choice((2, 5, 12, 40, 150, 1200, 10**5, 10**9))
    low = source.choice((0, 0, 1, -scale))
    longest = source.choice((2, 4, 8, 16, 40))

    def like(model: Any, peers: list[Any]) -> Any:
        if isinstance(model, bool) or model is None:
            return source.choice(peers)
        if isinstance(model, int):
            return source.randint(low, scale)
        if isinstance(model, float):
            return round(source.uniform(low, scale), source.randrange(3))
        if isinstance(model, str):
            return _text(model, [each for each in peers if isinstance(each, str)], longest, source)
        if isinstance(model, dict):
            return {key: like(value, [value]) for key, value in model.items()}
        items = [item for each in peers if isinstance(each, list) for item in each] or [0]
        return [like(source.choice(items), items) for _ in range(source.randint(0, longest))]

    call = source.choice(calls)
    alike = [each for each in calls if len(each) == len(call)]
    return [
        model if source.random() < 0.1 else like(model, [each[at] for each in alike])
        for at, model in enumerate(call)
    ]


def _text(model: str, peers: list[str], longest: int, source: random.Random) -> str:
    seen, length = "".join(peers) or "a", source.randint(0, longest)
    match source.randrange(4):
        case 0:
            return "".join(source.choices(seen, k=length))
        case 1:
            return "".join(source.choices(source.choice(ALPHABETS), k=length))
        case 2:
            return " ".join(source.choices(" ".join(peers).split() or [""], k=length // 2))
    return "".join(str(source.randrange(12)) if each.isdigit() else each for each in model)
