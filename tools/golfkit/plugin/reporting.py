"""What pytest prints: each kind of failure once, and each entry's bytes at the end."""

from pathlib import Path
from typing import Any

import pytest

from golfkit.course import git
from golfkit.course.challenge import Challenge
from golfkit.display.text import escaped
from golfkit.measure import spare_bytes
from golfkit.report.summary import size_summary, spare_summary


class Reporting:
    def __init__(self, start: Path) -> None:
        self.start = start
        self.entries: dict[Challenge, bool] = {}  # whether each has passed all its tests so far
        self.needing_every_byte: set[Challenge] = set()
        self.failures_shown: set[tuple[str, ...]] = set()
        self.repository_at_fault = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        facts: Any = dict(report.user_properties).get("golf")
        if not facts or report.when != "call":
            return
        if facts["role"] == "entry":
            challenge = Challenge((self.start / facts["root"]).resolve(), facts["challenge"])
            self.entries[challenge] = self.entries.get(challenge, True) and report.passed
            if "needs_every_byte" in facts:
                self.needing_every_byte.add(challenge)
        if "outcome" in facts:
            self.repository_at_fault |= facts["outcome"] == "fault"
            likeness = tuple(facts.values())
            if likeness in self.failures_shown:
                report.longrepr = report.longreprtext.partition("\n")[0]
            self.failures_shown.add(likeness)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.repository_at_fault:
            session.exitstatus = 2

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if not self.entries:
            return
        terminalreporter.section("entries")
        challenges = sorted(self.entries, key=lambda challenge: challenge.name)
        committed = git.committed(challenges[0].root, [each.path("entry") for each in challenges])
        width = max(len(challenge.name) for challenge in challenges)
        for challenge in challenges:
            passed, entry = self.entries[challenge], challenge.source("entry")
            spare = {} if passed and challenge in self.needing_every_byte else spare_bytes(entry)
            terminalreporter.write("pass" if passed else "FAIL", green=passed, red=not passed)
            size = size_summary(entry, committed[challenge.path("entry")])
            line = f"  {escaped(challenge.name):{width}}  {size}  {spare_summary(spare)}"
            terminalreporter.write(line.rstrip() + "\n")
