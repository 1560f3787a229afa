"""golf import"""

from collections.abc import Sequence
from pathlib import Path

import click

from golfkit.authoring.exchange import HOLE_ADDED, Delivery, add_case_files, challenge_of
from golfkit.authoring.holes import UNJUDGED, keep_unjudged
from golfkit.authoring.offers import Offer
from golfkit.cli.shared.common import echo_status, fresh_option
from golfkit.cli.shared.progress import progress_bar
from golfkit.course.challenge import Challenge
from golfkit.course.repository import find_root
from golfkit.course.solutions import Solution, entries_among
from golfkit.display.text import clipped, counted, escaped
from golfkit.errors import GolfError
from golfkit.execution.parallel import parallel_map
from golfkit.formats.bundles import opened
from golfkit.formats.files import shown
from golfkit.report.failure import headline

NAMES_SHOWN = 20
FORMATS = (
    "golf import takes entries named NAME.py, cases in .in and .out, .jsonl or task .json files,"
    " Kattis packages, and code.golf's repository or download, in folders or zips"
)


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--only", multiple=True, metavar="NAME", help="Take just this hole of code.golf's.")
@fresh_option
def command(paths: tuple[Path, ...], only: tuple[str, ...]) -> None:
    """Take cases, and entries that pass and are shorter, from files, folders or zips.

    It also reads Kattis packages, a clone of code.golf's repository, and your download from there.
    """
    delivery = Delivery(root := find_root(), only)
    for path in paths:
        with opened(path) as bundle:
            delivery.sort(bundle)
    if only and not delivery.holes:
        raise GolfError("--only picks holes from a clone of code.golf's repository; give one")
    if not (delivery.cases or delivery.holes or any(delivery.scripts)):
        skipped = [name for names in delivery.skipped.values() for name in names]
        found = f", only {_listed(skipped, 3)}" if skipped else ""
        raise GolfError(f"found neither cases nor entries in {_listed(paths, 3)}{found}; {FORMATS}")
    _echo_added(delivery, added := add_case_files(root, delivery.cases))
    _take_entries(delivery, has_added=bool(added))


def _take_entries(delivery: Delivery, *, has_added: bool) -> None:
    root = delivery.root
    offered: dict[str, list[Solution]] = {}
    for scripts in delivery.scripts:
        for name, entries in entries_among(root, scripts).items():
            offered.setdefault(name, []).extend(entries)
    known = [Challenge(root, name) for name in sorted(offered) if (root / "cases" / name).is_dir()]
    lacking = {name: offered[name] for name in offered.keys() - {each.name for each in known}}
    kept = [e for entries in lacking.values() for e in entries if e.path in delivery.downloaded]
    strangers = sorted(name for name, entries in lacking.items() if entries[0] not in kept)
    if kept:
        keep_unjudged(root, kept)
        files = ", ".join(sorted(each.path.name for each in kept))
        echo_status("kept", escaped(f"in {shown(root / UNJUDGED)}, for want of cases: {files}"))
    for reason, names in delivery.skipped.items():
        echo_status("skipped", escaped(f"{counted(len(names), 'file')} {reason}: {_listed(names)}"))
    if not (known or delivery.cases or delivery.holes or kept):
        raise GolfError(f"no such challenge: {_listed(strangers)}; {FORMATS}")
    if strangers:
        echo_status("skipped", escaped(f"no such challenge: {_listed(strangers)}"))
    if known:
        _consider([Offer(challenge, offered[challenge.name]) for challenge in known])
    elif not (has_added or kept):
        click.echo("nothing is new")


def _listed(names: Sequence[Path | str], most: int = NAMES_SHOWN) -> str:
    rest = f" and {len(names) - most:,} more" if names[most:] else ""
    return ", ".join(clipped(str(name), 200) for name in names[:most]) + rest


def _echo_added(delivery: Delivery, added: list[Path]) -> None:
    holes = delivery.holes.get(HOLE_ADDED, [])
    if holes:
        click.echo(escaped(f"added {counted(len(holes), 'hole')}: {_listed(holes, 8)}"))
    for fate, others in delivery.holes.items():
        if fate is not HOLE_ADDED:
            listed = _listed(others, len(others))
            echo_status("skipped", escaped(f"{counted(len(others), 'hole')} {fate}: {listed}"))
    root, wholes = delivery.root, delivery.packages | {*holes}
    names = {challenge_of(root, path) for path in added}
    loose = [path for path in added if challenge_of(root, path) not in wholes]
    if loose:
        challenges = counted(len(names - wholes), "challenge")
        click.echo(f"added {counted(len(loose), 'case file')} to {challenges}")
    for name in sorted(names & delivery.packages):
        challenge = Challenge(root, name)
        cases, folder = counted(len(challenge.case_files), "case"), shown(challenge.folder)
        click.echo(escaped(f"added the Kattis package {name}, with {cases}, as {folder}"))
        if (challenge.folder / "submissions").is_dir():
            click.echo("  its submissions are kept there, and none is taken as an entry")


def _consider(offers: list[Offer]) -> None:
    with progress_bar("judging") as advance, parallel_map(Offer.consider, offers) as done:
        for number, offer in enumerate(done, 1):
            _echo_offer(offer)
            advance(number / len(offers), f"{number} of {len(offers)}")
    total = sum(len(offer.theirs) for offer in offers)
    taken = sum(len(offer.taken) for offer in offers)
    failed = sum(len(offer.failed) for offer in offers)
    rest = f"{failed:,} failed, {total - taken - failed:,} no shorter"
    click.echo(f"took {taken:,} of {total:,} entries; {rest}")


def _echo_offer(offer: Offer) -> None:
    for each in offer.theirs:
        if why := offer.challenge.why_unjudged(each.path):
            echo_status("skipped", escaped(f"{each.path}: {why}"))
    for job, solution in offer.failed:
        _, verdict = next(iter(job.tallies[solution].failures.values()))
        echo_status("FAIL", headline(str(solution.path), verdict))
    for path, measure, size, before, copy in offer.taken:
        line = f"{shown(path)}  {counted(size, measure.unit)}"
        line += "" if before is None else f", from {before:,}"
        echo_status("took", escaped(line + (f"; the old one is {shown(copy)}" if copy else "")))
