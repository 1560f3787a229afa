"""code.golf's own files: the holes in a clone of its repository, and a golfer's download.

They are read as the site's code did at cf3e00d: config/holes.go, hole/0hole.go and hole/play.go.
"""

import json
import random
import re
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from golfkit.errors import GolfError
from golfkit.formats.bundles import Bundle
from golfkit.formats.files import decode, shown

LISTING = Path("config/data/holes.toml")
# The site's Go code puts a blank line between these holes' results.
SPACED = (
    *("floyd-steinberg-dithering", "hexdump", "minesweeper", "proximity-grid"),
    "star-wars-opening-crawl",
)
INVERSES = {"css-colors-inverse": "css-colors"}  # whose tests serve backwards
_IN_IDS = {" -": "-", " ": "-", ";": "-", "\N{EN DASH}": "-", "#": "-sharp", "+": "p"}
_IN_IDS |= dict.fromkeys("!(),\N{RIGHT SINGLE QUOTATION MARK}?", "")

Test = tuple[str, str]  # an argument, and its result


class Hole(NamedTuple):
    id: str
    title: str
    ignores_case: bool
    item_delimiter: str  # between items that may come in any order
    separator: str  # after each argument's result
    answer: str | None  # of a hole that takes no input
    tests: list[Test]  # an argument comes again for each further result that is right

    @property
    def name(self) -> str:
        return name_of(self.id)

    @property
    def has_cases(self) -> bool:
        return self.answer is not None or bool(self.tests)

    def runs(self) -> dict[str, tuple[list[str], str]]:
        """The arguments and output of each case. The site shuffles them, so two orders are kept."""
        if self.answer is not None:
            return {"answer": ([], self.answer)}
        firsts = [*{argument: (argument, result) for argument, result in self.tests[::-1]}.values()]
        orders = {"listed": firsts[::-1], "shuffled": random.Random(0).sample(firsts, len(firsts))}
        return {
            name: ([a for a, _ in tests], "".join(r + self.separator for _, r in tests if r))
            for name, tests in orders.items()
        }

    def choices(self) -> dict[str, list[str]]:
        """Each argument's right results, if any argument has several."""
        found: dict[str, list[str]] = {}
        for argument, result in dict.fromkeys(self.tests):
            found.setdefault(argument, []).append(result)
        return found if any(each[1:] for each in found.values()) else {}


def name_of(hole_id: str) -> str:
    return hole_id.replace("√", "root-").replace("-", "_")


def clone_in(bundle: Bundle) -> Path | None:
    """The top of the site's repository, if the bundle holds it."""
    listings = (name for name in bundle.files if name.parts[-3:] == LISTING.parts)
    return next((each.parents[2] for each in listings), None)


def holes_in(bundle: Bundle, top: Path) -> list[Hole]:
    def read(name: Path | str) -> str | None:
        is_there = top / name in bundle.files
        return decode(bundle.read(top / name), str(top / name)) if is_there else None

    try:
        listed = tomllib.loads(read(LISTING) or "")
        named = {e["name"]: e for hole in listed.values() for e in hole.get("variants", ())}
        return sorted(_hole(title, keys, read) for title, keys in (named | listed).items())
    except (tomllib.TOMLDecodeError, AttributeError, KeyError, TypeError) as error:
        raise GolfError(f"{top / LISTING} is not code.golf's list of holes ({error})") from None


def _hole(title: str, keys: dict[str, Any], read: Callable[[str], str | None]) -> Hole:
    hole_id = re.sub("|".join(map(re.escape, _IN_IDS)), lambda e: _IN_IDS[e[0]], title).lower()
    file = hole_id.replace("√", "root-")
    tests = [*_tests(read(f"hole/fixed-tests/{INVERSES.get(file, file)}.txt") or "")]
    return Hole(
        hole_id,
        title,
        keys.get("case-fold", False) or hole_id in INVERSES,
        keys.get("multiset-item-delimiter", ""),
        keys.get("output-delimiter", "\n" * (1 + (hole_id in SPACED))),
        read(f"config/hole-answers/{file}.txt"),
        # Where there are only arguments, the site works the results out.
        [(b, a) if hole_id in INVERSES else (a, b) for a, b in tests] * any(r for _, r in tests),
    )


def _tests(text: str) -> Iterator[Test]:
    """`<` starts a line of the argument and `>` one of the result. Any other line ends a test."""
    parts = {"<": "", ">": ""}
    for line in [*text.removesuffix("\n").split("\n"), ""]:
        if (mark := line[:1]) in parts:
            parts[mark] += "\n" * bool(parts[mark]) + line[1:].removeprefix(" ")
        elif any(parts.values()):
            yield parts["<"], parts[">"]
            parts = {"<": "", ">": ""}


def is_download(name: Path, data: bytes) -> bool:
    return name.name.startswith("code-golf-export") or (
        b'"solutions"' in data and b'"scoring"' in data
    )


def answers_in(data: bytes, name: Path) -> dict[Path, bytes]:
    """A golfer's Python answers, each under the name of its entry."""
    try:
        rows = json.loads(decode(data, str(name)))["solutions"]
        python = {
            (e["hole"], e["scoring"]): e["code"].encode() for e in rows if e["lang"] == "python"
        }
        files = {}
        for (hole, scoring), code in python.items():
            is_rival = scoring != "bytes" and (hole, "bytes") in python
            if not (is_rival and code == python[hole, "bytes"]):
                _require_plain_id(hole)
                files[Path(f"{name_of(hole)}{'.chars' * is_rival}.py")] = code
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise GolfError(f"{shown(name)} is no download from code.golf ({error!r})") from None
    if not files:
        raise GolfError(f"{shown(name)} holds no answer in Python")
    return files


def _require_plain_id(hole: str) -> None:
    if not re.fullmatch(r"\w{1,80}", name_of(hole)):
        raise ValueError(f"{hole} cannot be a hole")
