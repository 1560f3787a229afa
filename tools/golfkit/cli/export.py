"""golf export"""

from pathlib import Path

import click

from golfkit.authoring.output import require_free, write_output
from golfkit.cli.shared.common import by_option, chosen, echo_status, fresh_option
from golfkit.cli.shared.progress import progress_bar
from golfkit.display.text import counted, escaped
from golfkit.errors import GolfError
from golfkit.formats.bundles import zipped
from golfkit.formats.files import shown
from golfkit.judging.batches import Recall, job_for, judged_in_order


@click.command("export")
@click.argument("file", metavar="FILE.zip", type=click.Path(dir_okay=False, path_type=Path))
@by_option
@fresh_option
@click.option("--force", is_flag=True, help="Replace the zip if it exists.")
def command(file: Path, by: str | None, force: bool) -> int:
    """Write the best passing entry of each challenge to a zip."""
    if file.suffix.lower() != ".zip":
        raise GolfError(f"the name of the file must end in .zip, unlike {file}")
    require_free(file, force=force)
    challenges = chosen([])
    jobs = [
        job_for(each, entries, recall=Recall.PASSES)
        for each in challenges
        if (entries := each.entries())
    ]
    best, total, has_wrong = {}, 0, False
    with progress_bar("judging") as advance, judged_in_order(jobs) as done:
        for number, job in enumerate(done, 1):
            for entry in job.wrong:
                echo_status("FAIL", escaped(f"{shown(entry.path)} is left out; see `golf check`"))
                has_wrong = True
            if winner := job.best(measure := job.challenge.measure(by)):
                best[job.challenge.path("entry").name] = winner.source
                total += measure.size(winner.source)
            advance(number / len(jobs), f"{number} of {len(jobs)}")
    if not best:
        raise GolfError("no entry passes, so nothing was written")
    write_output(file, zipped(best), force=force)
    extent = f"{len(best):,} of {counted(len(challenges), 'challenge')}"
    click.echo(escaped(f"wrote {shown(file)}: {extent}, {counted(total, measure.unit)}"))
    return int(has_wrong)
