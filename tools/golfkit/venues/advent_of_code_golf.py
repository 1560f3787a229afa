"""Advent of Code Golf, by solution-bot/cogs/runner.py in Starwort/advent-of-code-golf-2024."""

import re
from typing import Any, ClassVar

from golfkit.formats.case import Input
from golfkit.measure import is_utf8
from golfkit.venues.base import Venue

LETTER_HEIGHT = 6  # rows, in a puzzle whose answer is a picture of letters

STARTER = {
    "statement": "Standard input holds 1 to 20 lines, each a whole number from -1000 to 1000, with"
    " no newline after the last. Print their sum, and then the largest.\n",
    "reference": '"""The sum of the numbers, and the largest."""\n\nimport sys\n\n'
    "numbers = [int(line) for line in sys.stdin]\nprint(sum(numbers))\nprint(max(numbers))\n",
    "entry": "*a,=map(int,open(0));print(sum(a),max(a))",
    "generator": "# Each is standard input.\nfrom hypothesis import strategies as st\n\n"
    "lines = st.lists(st.integers(-1000, 1000).map(str), min_size=1, max_size=20)\n"
    'inputs = lines.map("\\n".join)\n',
    "example": Input("1\n2\n3\n"),
}


class AdventOfCodeGolf(Venue):
    name = "advent-of-code-golf"
    kind = "program"
    defaults: ClassVar = {"time_limit": 60, "compare": "tokens"}
    starters: ClassVar = {"program": STARTER}
    measures = ("bytes",)
    reads_stderr = True

    def refusal(self, source: bytes) -> str:
        return "" if is_utf8(source) else f"{self.name} takes only UTF-8, as code is sent as text"

    def input_fault(self, given: Input) -> str:
        has_more = bool(given.args or given.files)
        return f"{self.name} has no arguments or files; give the case standard input" * has_more

    def stdin_from(self, text: str) -> str:
        return text.rstrip("\n")

    def tokens_from(self, expected: str, actual: str) -> tuple[str, str]:
        (wanted, spare_wanted), (got, spare_got) = _answers(expected), _answers(actual)
        if spare_wanted:  # the bot drops rows that make no picture, but a case may ask for them
            wanted, got = wanted + spare_wanted, got + spare_got
        return " ".join(wanted), " ".join(got)

    def output_fault(self, output: Any) -> str:
        is_text = is_utf8(output.encode(errors="surrogateescape"))
        return "" if is_text else f"{self.name} reads only UTF-8 output"


def _answers(output: str) -> tuple[list[str], list[str]]:
    """The answers, and the rows left over. A word with `#` is a row, in which all else is blank."""
    answers, rows = [], []
    for word in output.split():
        if "#" not in word:
            answers.append(word)
            continue
        rows.append(word)
        if len(rows) == LETTER_HEIGHT:
            answers.append("/".join(re.sub("[^#]", ".", row) for row in rows))
            rows = []
    return answers, rows


venue = AdventOfCodeGolf()
