"""This repository's references in bytes: as written, minified, shortened, and as golfed."""

import argparse
import shutil
import tempfile
from pathlib import Path

from golfkit.course.challenge import Challenge
from golfkit.course.repository import select
from golfkit.judging.judge import judge
from golfkit.report import minifiers
from shorten_corpus import shorten

ROOT = Path(__file__).parent.parent
COLUMNS = ("reference", "pyminifier", "python-minifier", "golf shorten", "entry", "seconds")


def size(challenge: Challenge, source: bytes | None) -> str:
    """A size counts only if the program passes the cases."""
    if source is None:
        return "none"
    passed = all(verdict.passed for verdict in judge(challenge, source, challenge.cases()))
    return str(len(source)) if passed else "wrong"


def row(challenge: Challenge, copy: Challenge, seconds: float) -> list[str]:
    reference = challenge.source("reference")
    keep = [challenge.kind.function] if challenge.kind.function else []
    shortened, taken = shorten(copy, seconds)
    sources = (
        reference,
        minifiers.pyminifier(reference),
        minifiers.python_minifier(reference, keep),
        shortened,
        challenge.source("entry") if challenge.path("entry").exists() else None,
    )
    return [*(size(challenge, source) for source in sources), f"{taken:.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--time", type=float, default=60, help="seconds for each search")
    options = parser.parse_intermixed_args()
    print(f"| challenge | {' | '.join(COLUMNS)} |\n|---|{'--:|' * len(COLUMNS)}")
    with tempfile.TemporaryDirectory() as folder:
        for part in ("cases", "reference"):  # without the entries, a search starts from these
            shutil.copytree(ROOT / part, Path(folder) / part)
        for challenge in select(ROOT, options.names):
            cells = row(challenge, Challenge(Path(folder), challenge.name), options.time)
            print(f"| {challenge.name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
