"""An entry's sizes through time, as a table and as a Code Golf Stack Exchange answer."""

import re
from collections.abc import Sequence

from golfkit.course.git import Revision
from golfkit.display.text import clipped, escaped, signed
from golfkit.measure import Measure


def table(versions: Sequence[Revision], measure: Measure) -> list[list[str]]:
    rows = [["Date", "Commit", measure.name.title(), "Change", "Subject"]]
    for index, version in enumerate(versions):
        size = measure.size(version.source)
        change = signed(size - measure.size(versions[index - 1].source)) if index else ""
        subject = escaped(clipped(version.subject, 72))
        rows.append([version.date, version.commit, f"{size:,}", change, subject])
    return rows


def answer(
    versions: Sequence[Revision], code: bytes, measure: Measure, python: str, explanation: str = ""
) -> str:
    """`code` is the part of the entry that counts."""
    score = measure.size(code)
    struck = "".join(f"<s>{size}</s> " for size in _beaten_scores(versions, score, measure))
    parts = [
        f"# Python {python}, {struck}{score} {measure.unit}{'s' * (score != 1)}",
        _code_block(code),
        "The code ends in a newline, which is counted." * code.endswith(b"\n"),
        # The post has its own title. Other control characters would act on the terminal.
        "\n".join(
            map(escaped, re.sub(r"\A# .*", "", explanation).strip().expandtabs(4).split("\n"))
        ),
    ]
    return "\n\n".join(filter(None, parts))


def _beaten_scores(versions: Sequence[Revision], score: int, measure: Measure) -> list[int]:
    """Each size that was the best in its day and has been beaten since."""
    scores: list[int] = []
    for size in (measure.size(version.source) for version in versions):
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
