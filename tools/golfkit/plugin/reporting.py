"""What pytest prints: each kind of failure once, and each entry's bytes at the end."""

from pathlib import Path
from typing import Any

import pytest

from golfkit.course import git
from golfkit.course.challenge import Challenge
from golfkit.measure import spare_bytes
from golfkit.report.summary import label, size_summary, spare_summary

Entry = tuple[Challenge, str]  # with the name of its file


class Reporting:
    def __init__(self, start: Path) -> None:
        self.start = start
        self.entries: dict[Entry, bool] = {}  # whether each has passed all its tests so far
        self.needing_every_byte: set[Entry] = set()
        self.failures_shown: set[tuple[str, ...]] = set()
        self.repository_at_fault = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        facts: Any = dict(report.user_properties).get("golf")
        if not facts or report.when != "call":
            return
        if facts["role"] == "entry":
            challenge = Challenge((self.start / facts["root"]).resolve(), facts["challenge"])
            entry = challenge, facts["file"]
            self.entries[entry] = self.entries.get(entry, True) and report.passed
            if "needs_every_byte" in facts:
                self.needing_every_byte.add(entry)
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
        keys = sorted(self.entries, key=lambda key: key[1].removesuffix(".py"))
        committed = {root: git.committed_entries(root) for root in {each.root for each, _ in keys}}
        width = max(len(name.removesuffix(".py")) for _, name in keys)
        for key in keys:
            passed, (challenge, name) = self.entries[key], key
            entry = challenge.solution("entry", challenge.path("entry").with_name(name))
            spare = {} if passed and key in self.needing_every_byte else spare_bytes(entry.source)
            terminalreporter.write("pass" if passed else "FAIL", green=passed, red=not passed)
            size = size_summary(challenge, entry, committed[challenge.root])
            line = f"  {label(challenge, entry):{width}}  {size}  {spare_summary(spare)}"
            terminalreporter.write(line.rstrip() + "\n")
