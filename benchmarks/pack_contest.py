"""`golf pack` on the zlib entries of a clone of xsot/google-code-golf-2025, unpacked first."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from golfkit.measure import BYTES
from golfkit.packing.encoding import decoded, encoded
from golfkit.packing.packers.deflated import pack
from golfkit.packing.unpacking import unpacked
from golfkit.syntax import printer
from golfkit.syntax.renaming import renamed

COLUMNS = ("unpacked", "plain zlib", "the team", "golf pack", "seconds")


def golf(course: Path, *arguments: str) -> None:
    command = [sys.executable, "-m", "golfkit", *arguments]
    subprocess.run(command, cwd=course, check=True, stdout=subprocess.DEVNULL)


def with_names_reset(text: str) -> str:
    tree = renamed(text, ["p"])
    return printer.source(tree) if tree else text


def row(task: Path, text: str, theirs: bytes, seconds: float, cases: int | None) -> list[int]:
    """Only what the judge has passed is written, so a wrong form counts as the unpacked size."""
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder)
        (course / "golf.toml").write_text('venue = "google-2025"\n')
        lists = json.loads(task.read_bytes())
        (course / task.name).write_text(json.dumps({k: v[:cases] for k, v in lists.items()}))
        golf(course, "import", task.name)
        entry = course / "golf" / f"{task.stem}.py"
        entry.parent.mkdir(exist_ok=True)
        entry.write_bytes(encoded(text))
        started = time.monotonic()
        golf(course, "pack", task.stem, "--time", str(seconds), "--seed", "1", "--write")
        taken = round(time.monotonic() - started)
        return [*map(BYTES.size, (encoded(text), pack(text), theirs, entry.read_bytes())), taken]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path, help="with submission/ and inputs/")
    parser.add_argument("names", nargs="*", help="such as task005; by default all")
    parser.add_argument("--time", type=float, default=15, help="seconds for each search")
    parser.add_argument("--reset", action="store_true", help="first rename to a, b, c")
    parser.add_argument("--cases", type=int, help="judge only so many of each list; some are slow")
    options = parser.parse_intermixed_args()
    print(f"| task | {' | '.join(COLUMNS)} |\n|---|{'--:|' * len(COLUMNS)}")
    rows = []
    for path in sorted(options.clone.resolve().glob("submission/*.py")):
        source = path.read_bytes()
        if b"zlib" in source and path.stem in (options.names or [path.stem]):
            text = unpacked(decoded(source))
            text = with_names_reset(text) if options.reset else text
            task = path.parent.parent / "inputs" / f"{path.stem}.json"
            rows.append(row(task, text, source, options.time, options.cases))
            print(f"| {path.stem} | {' | '.join(map(str, rows[-1]))} |", flush=True)
    totals = (f"{sum(column):,}" for column in zip(*rows, strict=True))
    print(f"| all {len(rows)} | {' | '.join(totals)} |")


if __name__ == "__main__":
    main()
