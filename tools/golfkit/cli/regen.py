"""golf regen"""

import click

from golfkit.authoring.regen import make_plans
from golfkit.cli.shared.common import chosen, echo_lines, names_argument, pass_over
from golfkit.display.text import counted, escaped, indented
from golfkit.errors import GolfError
from golfkit.formats.files import shown

DIFFS_SHOWN = 10


@click.command("regen")
@names_argument
@click.option("--force", is_flag=True, help="Also overwrite the outputs that differ.")
def command(names: tuple[str, ...], force: bool) -> int:
    """Write missing expected outputs, and show those that the reference would change."""
    planned, plans = make_plans(chosen(names), overwrite=force), []
    for plan in planned:
        try:
            plan.carry_out()
            plans.append(plan)
        except GolfError as fault:  # the file was edited meanwhile, which holds no other up
            pass_over(str(fault))
    changes = [(plan, *change) for plan in plans for change in plan.changes]
    for number, (plan, case, new) in enumerate(changes):
        name = case.name.replace(shown(plan.file.path), shown(plan.file.output_path))
        click.echo(escaped(f"{'changed' if force else 'would change'} {name}"))
        if number < DIFFS_SHOWN:
            echo_lines(indented(plan.challenge.kind.change_lines(case.expected, new)))
    echo_lines(escaped(f"wrote {shown(plan.file.output_path)}") for plan in plans if plan.missing)
    if not planned:
        click.echo("every expected output is there and agrees with its reference")
    if changes and not force:
        click.echo(f"{counted(len(changes), 'output')} left as stored; --force overwrites")
        return 1
    return 0
