"""Turn tasks of the MBPP data set into a corpus for shorten_corpus.py, on standard output.

The file is CodeT/data/dataset/mbpp_sanitized_for_code_generation.jsonl of microsoft/CodeT.
It takes every sixth task whose tests call the function on literals that JSON can hold.
A second argument, from 1 to 5, gives another sixth.
"""

import ast
import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from golfkit.formats.case import Case, Input
from golfkit.judging.judge import answers, judge
from golfkit.measure import BYTES
from golfkit.report import minifiers
from shorten_corpus import lay_out

STEP = 6


def calls(test: str, function: str) -> list[list[Any]]:
    """The arguments of each call, or none at all if JSON would change any."""
    found = [n for n in ast.walk(ast.parse(test)) if isinstance(n, ast.Call)]
    try:
        arguments = [
            [*map(ast.literal_eval, call.args)]
            for call in found
            if getattr(call.func, "id", "") == function
        ]
        return arguments if json.loads(json.dumps(arguments)) == arguments else []
    except (ValueError, TypeError):
        return []


def completed(
    task: dict[str, Any], arguments: list[list[Any]], root: Path
) -> dict[str, Any] | None:
    """The task with its cases, and the size of the shortest minified version that passes them."""
    challenge = lay_out(root, task | {"cases": [{"args": [], "output": None}]})
    found = answers(challenge, [Input(args=tuple(each)) for each in arguments])
    cases = [each for each in found if isinstance(each, Case)]
    if len(cases) < len(found):
        return None
    source = task["source"].encode()
    minified = minifiers.python_minifier(source, [task["function"]]), minifiers.pyminifier(source)
    right = [m for m in minified if m and all(v.passed for v in judge(challenge, m, cases))]
    rows = [{"args": case.input.args, "output": case.expected} for case in cases]
    return task | {"cases": rows, "peers": {"best": min(map(BYTES.size, [source, *right]))}}


def main() -> None:
    rows = map(json.loads, Path(sys.argv[1]).read_text(encoding="utf-8").splitlines())
    usable = [(row, args) for row in rows if (args := calls(row["test"], row["entry_point"]))]
    with tempfile.TemporaryDirectory() as folder:
        for row, arguments in usable[int(sys.argv[2]) if sys.argv[2:] else 0 :: STEP]:
            name = row["task_id"].replace("MbppEval/", "mbpp_")
            # The prompt ends in a docstring, whose indentation the solution does not share.
            source = row["prompt"].rpartition("    '''\n    ")[0] + row["canonical_solution"]
            task = {"name": name, "function": row["entry_point"], "source": source}
            if whole := completed(task, arguments, Path(folder)):
                print(json.dumps(whole))


if __name__ == "__main__":
    main()
