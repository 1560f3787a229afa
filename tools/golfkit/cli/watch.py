"""golf watch"""

import time
from contextlib import closing, suppress
from pathlib import Path

import click

from golfkit.cli.shared.common import (
    Takes,
    by_option,
    chosen_entry,
    echo_result,
    echo_status,
    entry_option,
    fresh_option,
)
from golfkit.course import git
from golfkit.display.text import escaped, signed
from golfkit.judging.batches import Job


@click.command("watch")
@click.argument("name")
@entry_option
@by_option
@fresh_option
def command(name: str, entry: Path | None, by: str | None) -> None:
    """Check a challenge on every save, until Ctrl-C."""
    from golfkit.authoring.watch import rounds

    challenge, only = chosen_entry(name, entry, Takes.SOLUTION)
    watched = rounds(challenge, by, only.path if only else None)
    click.echo(escaped(f"watching {challenge.name}; Ctrl-C stops"))
    with suppress(KeyboardInterrupt), closing(watched) as results:
        for latest in results:
            click.echo(time.strftime("%H:%M:%S  "), nl=False)
            if isinstance(job := latest.result, Job):
                remark = _against_best(job, latest.best_before, by)
                echo_result(job, git.committed_entries(challenge.root), remark=remark)
            else:
                echo_status("fault", escaped(str(job)))


def _against_best(job: Job, best: int | None, by: str | None) -> str:
    if best is None or not job.entries:
        return ""
    measure = job.challenge.measure(by)
    difference = min(measure.size(each.source) for each in job.entries) - best
    news = ", a new best" if job.passed and difference < 0 else ""
    return f"  {signed(difference)} against your best of {best:,}{news}"
