"""Other people's minifiers. Their output is wrong often enough that the judge must see it."""

import re
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

from golfkit.errors import without_warnings
from golfkit.execution import interpreter

PYMINIFIER_SECONDS = 60


def pyminifier(source: bytes) -> bytes | None:
    """The source through pyminifier, less its footer, or None if it gives up.

    It runs as a program and is never imported, because it is licensed under the GPL.
    """
    with interpreter.scratch() as folder:
        (folder / "entry.py").write_bytes(source)
        command = [sys.executable, "-X", "utf8", "-m", "pyminifier", "../entry.py"]
        try:
            done = subprocess.run(
                command,
                cwd=folder / "work",
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                timeout=PYMINIFIER_SECONDS,
            )
        except subprocess.SubprocessError:
            return None
    return re.sub(rb"# Created by pyminifier.*\s*\Z", b"", done.stdout).rstrip()


def python_minifier(source: bytes, keep: Sequence[str] = ()) -> bytes | None:
    """The source through python-minifier, renaming all but `keep`, or None if it gives up."""
    from python_minifier import minify

    try:
        with without_warnings():
            options: dict[str, Any] = {"rename_globals": True, "remove_literal_statements": True}
            return minify(source, preserve_globals=[*keep], **options).encode()
    except Exception:
        return None
