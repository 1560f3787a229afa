"""The tests: a solution on a case file, and an entry under a short fuzz."""

import os
import shlex
from pathlib import Path
from typing import Any

import pytest

from golfkit.course.challenge import Challenge
from golfkit.course.repository import as_argument
from golfkit.course.solutions import Solution
from golfkit.display.text import escaped
from golfkit.errors import GolfError
from golfkit.execution.parallel import CORES, parallel_map
from golfkit.formats.case import CaseFile, Input
from golfkit.formats.files import shown
from golfkit.judging.batches import Job, job_for, judged
from golfkit.report.failure import failure_lines, tally_lines

COMPANIONS = 16 * CORES
FUZZ_SEED = 1
FUZZ_SHRINK_SECONDS = 2


class GolfItem(pytest.Item):
    """`facts` reach the summary through the report, which is all that crosses from a worker."""

    def __init__(self, *, challenge: Challenge, solution: Solution, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.challenge, self.solution, role = challenge, solution, solution.role
        self.extra_keyword_matches |= {challenge.name, role}
        self.facts: dict[str, str] = {
            # Relative, since a worker's clone may lie elsewhere on another machine.
            "root": os.path.relpath(challenge.root, self.config.rootpath),
            "challenge": challenge.name,
            "role": role,
            "file": solution.path.name,
        }
        self.identity: tuple[object, ...] = (challenge, solution.path)
        self.user_properties.append(("golf", self.facts))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, GolfError | OSError):
            self.facts["outcome"] = "fault"
            return escaped(str(excinfo.value))
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, escaped(f"{self.challenge.name}: {self.name}")


class FaultItem(pytest.Item):
    """Stands for files that cannot be judged, so that the other tests still run."""

    def __init__(self, *, fault: str, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.identity = self.fault = escaped(fault)
        self.extra_keyword_matches |= {self.path.stem, "entry", "reference"}
        self.user_properties.append(("golf", {"role": "", "outcome": "fault", "why": self.fault}))

    def runtest(self) -> None:
        pytest.fail(self.fault, pytrace=False)

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, self.nodeid


class UnjudgedItem(pytest.Item):
    """Stands for a rival that needs a Python which is not here."""

    def __init__(self, *, entry: Path, why: str, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.identity, self.reason = entry, escaped(f"{shown(entry)} is {why}")

    def runtest(self) -> None:
        pytest.skip(self.reason)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.nodeid


class CaseItem(GolfItem):
    def __init__(self, *, file: CaseFile, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.file = file
        self.identity += (file.path,)
        self.result: Job | GolfError | OSError | None = None

    def runtest(self) -> None:
        if self.result is None:
            items = self._companions()
            with parallel_map(CaseItem.judge, items) as results:
                for item, outcome in zip(items, results, strict=True):
                    item.result = outcome
        result, self.result = self.result, None
        if isinstance(result, Exception):
            raise result
        assert result is not None
        for solution in result.wrong:
            self.facts["outcome"] = str(next(iter(result.tallies[solution].failures)))
            pytest.fail("\n".join(tally_lines(result, solution)), pytrace=False)
        if not result.spare(self.solution):
            self.facts["needs_every_byte"] = "yes"

    def judge(self) -> Job | GolfError | OSError:
        try:
            return judged(job_for(self.challenge, [self.solution], [self.file]))
        except (GolfError, OSError) as error:
            return error

    def _companions(self) -> list["CaseItem"]:
        """This item and the next few, to fill the cores; under xdist the workers do that."""
        if hasattr(self.config, "workerinput"):
            return [self]
        start = self.session.items.index(self)
        following = self.session.items[start : start + COMPANIONS]
        return [item for item in following if isinstance(item, CaseItem)]


class FuzzItem(GolfItem):
    def runtest(self) -> None:
        from golfkit.inputs.domain import generated_domain
        from golfkit.inputs.fuzz import Hunt

        challenge = self.challenge
        domain = generated_domain(challenge)
        source = self.solution.source
        if domain.whole == [Input()] and challenge.case_files[0].read()[0].input == Input():
            return  # it takes no input, so its case has run all that there is
        hunt = Hunt(
            challenge,
            source,
            domain,
            FUZZ_SEED,
            None,
            challenge.settings.fuzz_inputs,
            FUZZ_SHRINK_SECONDS,
            remembers=True,
        )
        hunt.run()
        if hunt.failure:
            self.facts["outcome"] = "fuzz"
            words = ["golf", "fuzz", as_argument(challenge), "--seed", str(FUZZ_SEED)]
            if self.solution.path != challenge.path("entry"):
                words += ["--entry", shown(self.solution.path)]
            repeat = shlex.join(words)
            pytest.fail("\n".join(failure_lines(challenge, "entry", hunt.failure, repeat)), False)
