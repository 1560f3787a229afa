"""Every rewrite. One is found by being assigned to a name, in a file of a topic's folder."""

import importlib
import pkgutil
from functools import cache

from golfkit.shorten import rewrites
from golfkit.shorten.rewrites.kit import Rewrite


@cache
def topics() -> dict[str, list[Rewrite]]:
    """The rewrites by their folder."""
    found: dict[str, list[Rewrite]] = {}
    for file in pkgutil.walk_packages(rewrites.__path__, f"{rewrites.__name__}."):
        for each in vars(importlib.import_module(file.name)).values():
            if isinstance(each, Rewrite):
                found.setdefault(file.name.split(".")[-2], []).append(each)
    return found


def catalogue() -> dict[str, Rewrite]:
    """The rewrites by name."""
    return {each.name: each for topic in topics().values() for each in topic}
