"""code.golf, by hole/play.go, config/data/langs.toml and langs/python/Dockerfile at cf3e00d."""

import re
from typing import Any, ClassVar

from golfkit.execution.child import Setup
from golfkit.formats.case import Input
from golfkit.measure import BYTES
from golfkit.venues.base import Venue

LIMIT = 128 * 1024  # bytes of source, and of output
REMOVED = (
    "zlib",
    "binascii",
    "unittest",
    "tkinter",
    "turtle",
    "turtledemo",
    "idlelib",
    "ensurepip",
)
# The site's image holds no shared library but the C library, so these cannot load there.
UNLINKED = ("_bz2", "_lzma", "_zstd", "_ctypes", "_sqlite3", "_ssl", "_curses", "readline")
_CODING = re.compile(rb"(?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)")

STARTER = {
    "statement": "Each argument is a whole number from -1000 to 1000. Print their sum.\n",
    "reference": '"""Add up the whole numbers that are given as arguments."""\n\n'
    "import sys\n\nprint(sum(int(word) for word in sys.argv[1:]))\n",
    "entry": "import sys\nprint(sum(map(int,sys.argv[1:])))",
    "generator": "# Each is a list of command-line arguments.\n"
    "from hypothesis import strategies as st\n\n"
    "inputs = st.lists(st.integers(-1000, 1000).map(str), max_size=20)\n",
    "example": Input(args=("1", "2", "3")),
}


class CodeGolf(Venue):
    name = "code.golf"
    python = "3.14"
    kind = "program"
    defaults: ClassVar = {"time_limit": 5}
    starters: ClassVar = {"program": STARTER}
    setup = Setup(source_on_stdin=True, missing_modules=REMOVED + UNLINKED)

    def refusal(self, source: bytes) -> str:
        if BYTES.size(source) >= LIMIT:
            return "code.golf takes only sources under 128 KiB"
        if b"\0" in source or source.decode(errors="ignore").encode() != source:
            return "code.golf takes only UTF-8 without NUL"
        if (coding := _CODING.match(source)) and not re.match(rb"(?i)utf[-_]8(-|_|$)", coding[1]):
            return "code.golf pipes the source in, where a `coding` line is a syntax error"
        return ""

    def output_fault(self, output: Any) -> str:
        if len(output.encode(errors="surrogateescape")) > LIMIT:
            return "code.golf allows 128 KiB of output"
        return "" if output.strip() else "code.golf never passes output of white space alone"


venue = CodeGolf()
