"""golf import"""

from pathlib import Path

import click

from golfkit.authoring.exchange import Offer, add_case_files, case_files_among
from golfkit.cli.common import echo_status, fresh_option
from golfkit.cli.progress import progress_bar
from golfkit.course.challenge import Challenge
from golfkit.course.repository import find_root
from golfkit.course.solutions import Solution, entries_among
from golfkit.display.text import clipped, counted, escaped
from golfkit.errors import GolfError
from golfkit.execution.parallel import parallel_map
from golfkit.formats.bundles import read_bundle
from golfkit.formats.files import shown
from golfkit.report.failure import headline


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@fresh_option
def command(paths: tuple[Path, ...]) -> None:
    """Take case files, and entries that pass and are shorter, from folders or zips."""
    root, bundles = find_root(), [*map(read_bundle, paths)]
    if not any(bundles):
        raise GolfError(f"{shown(paths[0])} holds neither case files nor entries")
    cases = {k: v for bundle in bundles for k, v in case_files_among(root, bundle).items()}
    if cases:
        add_case_files(root, cases)
        challenges = counted(len({path.parent for path in cases}), "challenge")
        click.echo(f"added {counted(len(cases), 'case file')} to {challenges}")
    offered: dict[str, list[Solution]] = {}
    for bundle in bundles:
        for name, entries in entries_among(root, bundle).items():
            offered.setdefault(name, []).extend(entries)
    known = [Challenge(root, name) for name in sorted(offered) if (root / "cases" / name).is_dir()]
    if strangers := sorted(offered.keys() - {challenge.name for challenge in known}):
        echo_status("skipped", escaped(clipped(f"no such challenge: {', '.join(strangers)}")))
    taken = failed = 0
    with (
        progress_bar("judging") as advance,
        parallel_map(lambda each: Offer(each).consider(offered[each.name]), known) as offers,
    ):
        for number, offer in enumerate(offers, 1):
            _echo_offer(offer)
            taken, failed = taken + len(offer.taken), failed + len(offer.failed)
            advance(number / len(known), f"{number} of {len(known)}")
    if total := sum(len(offered[challenge.name]) for challenge in known):
        rest = f"{failed:,} failed, {total - taken - failed:,} no shorter"
        click.echo(f"took {taken:,} of {total:,} entries; {rest}")
    elif not cases:
        click.echo("nothing is new")


def _echo_offer(offer: Offer) -> None:
    for job, solution in offer.failed:
        _, verdict = next(iter(job.tallies[solution].failures.values()))
        echo_status("FAIL", headline(str(solution.path), verdict))
    for path, measure, before, copy in offer.taken:
        line = f"{shown(path)}  {counted(measure.size(path.read_bytes()), measure.unit)}"
        line += "" if before is None else f", from {before:,}"
        echo_status("took", escaped(line + (f"; the old one is {shown(copy)}" if copy else "")))
