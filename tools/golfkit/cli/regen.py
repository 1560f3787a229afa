"""golf regen"""

import click

from golfkit.challenge import Challenge
from golfkit.cli.common import chosen, echo_lines, names_argument
from golfkit.files import shown
from golfkit.regen import Change, make_plans
from golfkit.report.diff import text_diff
from golfkit.report.text import counted, escaped, indented
from golfkit.report.values import value_diff

DIFFS_SHOWN = 10


@click.command("regen")
@names_argument
@click.option("--force", is_flag=True, help="Also overwrite the outputs that differ.")
def command(names: tuple[str, ...], force: bool) -> int:
    """Write missing expected outputs, and show those that the reference would change."""
    plans = make_plans(chosen(names), overwrite=force)
    for plan in plans:
        plan.carry_out()
    changes = [(plan.challenge, change) for plan in plans for change in plan.changes]
    for number, (challenge, change) in enumerate(changes):
        click.echo(escaped(f"{'changed' if force else 'would change'} {change.name}"))
        if number < DIFFS_SHOWN:
            echo_lines(indented(_diff(challenge, change)))
    echo_lines(escaped(f"wrote {shown(plan.path)}") for plan in plans if plan.missing)
    if not plans:
        click.echo("every expected output is there and agrees with its reference")
    if changes and not force:
        click.echo(f"{counted(len(changes), 'output')} left as stored; --force overwrites")
        return 1
    return 0


def _diff(challenge: Challenge, change: Change) -> list[str]:
    if challenge.kind == "function":
        return value_diff(change.old, change.new)
    return text_diff(change.old, change.new, exact=challenge.settings.exact)
