"""golf watch"""

import time
from contextlib import closing, suppress

import click

from golfkit import git
from golfkit.checking import Job
from golfkit.cli.common import echo_failures, echo_status
from golfkit.report.summary import status, summary
from golfkit.report.text import escaped, signed
from golfkit.repository import select_one


@click.command("watch")
@click.argument("name")
def command(name: str) -> None:
    """Check a challenge on every save, until Ctrl-C."""
    from golfkit.watch import rounds

    challenge = select_one(name)
    click.echo(escaped(f"watching {challenge.name}; Ctrl-C stops"))
    with suppress(KeyboardInterrupt), closing(rounds(challenge)) as results:
        for latest in results:
            click.echo(time.strftime("%H:%M:%S  "), nl=False)
            if isinstance(job := latest.result, Job):
                line = summary(job, git.committed_entry(challenge))
                echo_status(status(job), line + _against_best(job, latest.best_before))
                echo_failures(job)
            else:
                echo_status("fault", escaped(str(job)))


def _against_best(job: Job, best: int | None) -> str:
    if best is None or job.entry is None:
        return ""
    difference = len(job.entry) - best
    news = ", a new best" if job.passed and difference < 0 else ""
    return f"  {signed(difference)} against your best of {best:,}{news}"
