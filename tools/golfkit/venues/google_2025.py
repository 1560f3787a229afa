"""The 2025 Google Code Golf Championship, by its code_golf_utils.py."""

import json
import re
from typing import Any, ClassVar

from golfkit.formats.case import Input
from golfkit.venues.base import Venue

FULL_POINTS, POINTS_IF_WRONG = 2500, 0.001
_UNSAFE = re.compile(r"[^0-9,\[\]\s.]")

STARTER = {
    "statement": "Define `p(grid)`, which returns a grid of digits upside down.\n",
    "reference": '"""Turn a grid upside down."""\n\n\n'
    "def p(grid: list[list[int]]) -> list[list[int]]:\n    return list(reversed(grid))\n",
    "entry": "p=lambda g:g[::-1]",
    "generator": "",
    "example": Input(args=([[1, 2], [3, 4]],)),
}


class Google2025(Venue):
    name = "google-2025"
    python = "3.11"
    kind = usual_kind = "function"
    # The contest's checker has no limit, and winning entries take minutes over a task.
    defaults: ClassVar = {"time_limit": 120, "may_change_arguments": True}
    starters: ClassVar = {"function": STARTER}
    measures = ("bytes",)
    cases_are_domain = True

    def output_fault(self, output: Any) -> str:
        unsafe = _UNSAFE.search(json.dumps(output).replace("true", "1").replace("false", "0"))
        return f"the contest refuses a result whose JSON holds {unsafe[0]!r}" if unsafe else ""

    def points(self, size: int | None) -> float:
        return POINTS_IF_WRONG if size is None else max(1, FULL_POINTS - size)


venue = Google2025()
