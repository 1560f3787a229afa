"""code.golf, by its source at cf3e00d. docs/rules.md names the files."""

import re
from dataclasses import replace
from typing import Any, ClassVar

from golfkit.execution.child import Setup
from golfkit.formats.case import Input
from golfkit.measure import BYTES, CHARACTERS, Measure, is_utf8
from golfkit.venues.base import Venue

LIMIT = 128 * 1024  # bytes of source, and of output
MISSING_MODULES = (
    # The Dockerfile removes these, or does not build them.
    "_pyrepl binascii ensurepip idlelib pydoc_data tkinter turtle turtledemo unittest zlib"
    " test _ctypes_test _testbuffer _testcapi _testclinic _testclinic_limited _testimportmultiple"
    " _testinternalcapi _testlimitedcapi _testmultiphase _testsinglephase _xxtestfuzz xxlimited"
    " xxlimited_35 xxsubtype"
    # The image holds no shared library but the C library.
    " _bz2 _ctypes _curses _curses_panel _dbm _gdbm _hashlib _lzma _sqlite3 _ssl _tkinter _uuid"
    " _zstd readline"
    # In 3.14 these import one of those. An older Python, or a warm one, would let them through.
    " base64 bz2 ctypes curses doctest gzip imaplib lzma mailbox pdb plistlib pydoc secrets"
    " smtplib sqlite3 ssl zipapp zipfile"
    # Older Pythons have these, and 3.14 does not.
    " _bootsubprocess _compression _crypt aifc asynchat asyncore audioop cgi cgitb chunk crypt"
    " distutils imghdr imp lib2to3 mailcap nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau"
    " telnetlib uu xdrlib"
)
_VISIBLE = re.compile(r"[\S\x1c-\x1f]")  # to Go, those four are no white space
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
    setup = Setup(
        source_on_stdin=True, missing_modules=(*MISSING_MODULES.split(),), python_alone=True
    )

    def refusal(self, source: bytes) -> str:
        if BYTES.size(source) >= LIMIT:
            return "code.golf takes only sources under 128 KiB"
        if b"\0" in source or not is_utf8(source):
            return "code.golf takes only UTF-8 without NUL"
        if (coding := _CODING.match(source)) and not re.match(rb"(?i)utf[-_]8(-|_|$)", coding[1]):
            return "code.golf pipes the source in, where a `coding` line is a syntax error"
        return ""

    def input_fault(self, given: Input) -> str:
        return "code.golf has no standard input; give the case arguments" * bool(given.stdin)

    def output_fault(self, output: Any) -> str:
        if len(output.encode(errors="surrogateescape")) > LIMIT:
            return "code.golf allows 128 KiB of output"
        return (
            "" if _VISIBLE.search(output) else "code.golf never passes output of white space alone"
        )

    def measure(self, plain: Measure, function: str | None) -> Measure:
        """The site counts code points, of which a byte order mark is one."""
        if plain is CHARACTERS:
            return replace(plain, size=lambda code: len(code.decode(errors="surrogateescape")))
        return plain


venue = CodeGolf()
