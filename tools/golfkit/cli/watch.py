"""golf watch"""

import time
from contextlib import closing, suppress

import click

from golfkit.cli.common import echo_result, echo_status
from golfkit.course import git
from golfkit.course.repository import select_one
from golfkit.display.text import escaped, signed
from golfkit.judging.batches import Job
from golfkit.measure import BYTES


@click.command("watch")
@click.argument("name")
def command(name: str) -> None:
    """Check a challenge on every save, until Ctrl-C."""
    from golfkit.authoring.watch import rounds

    challenge = select_one(name)
    click.echo(escaped(f"watching {challenge.name}; Ctrl-C stops"))
    with suppress(KeyboardInterrupt), closing(rounds(challenge)) as results:
        for latest in results:
            click.echo(time.strftime("%H:%M:%S  "), nl=False)
            if isinstance(job := latest.result, Job):
                remark = _against_best(job, latest.best_before)
                echo_result(job, git.committed_entry(challenge), remark=remark)
            else:
                echo_status("fault", escaped(str(job)))


def _against_best(job: Job, best: int | None) -> str:
    if best is None or job.entry is None:
        return ""
    difference = BYTES.size(job.entry.source) - best
    news = ", a new best" if job.passed and difference < 0 else ""
    return f"  {signed(difference)} against your best of {best:,}{news}"
