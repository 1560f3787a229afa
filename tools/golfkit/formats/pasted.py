"""Cases as a question gives them: `input -> output` lines of Python literals."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from golfkit.errors import GolfError
from golfkit.formats.case import NO_OUTPUT, Case, Input
from golfkit.formats.json_values import parse_typed

_ARROW = re.compile(r"-+>|=+>|→|⇒")
_TRUTH = re.compile(r"#*\s*(?:(truthy|true)|falsey|falsy|false)(?: [a-z ]+)?:?", re.I)


def read_table(text: str, arity: int | None) -> list[Case]:
    """`arity` is how many arguments the other cases have, which tells what `(1, 2)` means."""
    if cases := list(_cases(text, arity)):
        return cases
    raise GolfError("the table holds no case; give lines such as `[1, 2], 3 -> 6`")


def _cases(text: str, arity: int | None) -> Iterator[Case]:
    heading: Any = NO_OUTPUT  # what the inputs under "Truthy:" or "Falsy:" give
    for number, line in enumerate(map(str.strip, text.replace("\xa0", " ").split("\n")), 1):
        name = f"line {number}"
        if (truth := _TRUTH.fullmatch(line)) and line.lower() not in ("true", "false"):
            heading = bool(truth[1])
        elif line and not line.startswith(("#", "```")):
            yield _with_arrow(line, name, arity) or Case(name, _input(line, name, arity), heading)


def _with_arrow(line: str, name: str, arity: int | None) -> Case | None:
    """An arrow may also stand inside a string, so each is tried."""
    for arrow in _ARROW.finditer(line):
        with suppress(GolfError):
            given, output = _input(line[: arrow.start()], name, arity), line[arrow.end() :].strip()
            truth = _TRUTH.fullmatch(output)
            return Case(name, given, bool(truth[1]) if truth else parse_typed(output, name))
    return None


def _input(text: str, name: str, arity: int | None) -> Input:
    try:
        args = parse_typed(f"[{text.strip()}]", name)
    except GolfError:
        raise GolfError(f"{name} is not `input -> output` in literals that JSON can hold") from None
    is_call = len(args) == 1 and text.strip().startswith("(") and isinstance(args[0], list)
    return Input(args=tuple(args[0] if is_call and arity != 1 else args))
