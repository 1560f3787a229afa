"""An entry's sizes through time, as a table and as a Code Golf Stack Exchange answer."""

import re
from collections.abc import Sequence

from golfkit.course.git import Version
from golfkit.display.text import clipped, escaped, signed
from golfkit.measure import BYTES


def table(versions: Sequence[Version]) -> list[list[str]]:
    rows = [["Date", "Commit", "Bytes", "Change", "Subject"]]
    for index, version in enumerate(versions):
        size = BYTES.size(version.source)
        change = signed(size - BYTES.size(versions[index - 1].source)) if index else ""
        subject = escaped(clipped(version.subject, 72))
        rows.append([version.date, version.commit, f"{size:,}", change, subject])
    return rows


def answer(versions: Sequence[Version], entry: bytes) -> str:
    score = BYTES.size(entry)
    struck = "".join(f"<s>{size}</s> " for size in _beaten_scores(versions, score))
    note = "\n\nThe code ends in a newline, which is counted." * entry.endswith(b"\n")
    return f"# Python 3, {struck}{score} bytes\n\n{_code_block(entry)}{note}"


def _beaten_scores(versions: Sequence[Version], score: int) -> list[int]:
    """Each size that was the best in its day and has been beaten since."""
    scores: list[int] = []
    for size in (BYTES.size(version.source) for version in versions):
        if size > score and (not scores or size < scores[-1]):
            scores.append(size)
    return scores


def _code_block(entry: bytes) -> str:
    text = entry.decode(errors="surrogateescape")
    if text.replace("\n", "").replace("\t", "").isprintable():
        fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
        return f"{fence}python\n{text.removesuffix(chr(10))}\n{fence}"
    rows = (f"{at:08x}: {entry[at : at + 16].hex(' ', -2)}\n" for at in range(0, len(entry), 16))
    return f"It holds unprintable bytes; `xxd -r` restores it from this.\n\n```\n{''.join(rows)}```"
