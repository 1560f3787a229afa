"""golf new"""

from pathlib import Path

import click

from golfkit.authoring.new import new_challenge, new_course
from golfkit.cli.shared.common import echo_lines
from golfkit.display.text import escaped
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.kinds import kind_names
from golfkit.venues import venues


@click.command("new")
@click.argument("name", required=False)
@click.option("--kind", type=click.Choice(kind_names()), help="[default: program, or the venue's]")
@click.option("--venue", type=click.Choice(venues()), help="Judge and score as this site does.")
@click.option("--bare", is_flag=True, help="Lay down no sample to delete.")
def command(name: str | None, kind: str | None, venue: str | None, bare: bool) -> None:
    """Start a challenge, and a course around it if there is none. With --venue alone, only that."""
    if name is None:
        if not venue:
            raise GolfError("name the challenge, or give --venue to start a course without one")
        echo_lines(escaped(f"wrote {shown(path)}") for path in new_course(Path.cwd(), venue))
        click.echo("\nNext: `golf import PATH` for a contest's tasks, or `golf new NAME`.")
        return
    challenge, written = new_challenge(Path.cwd(), name, kind, venue, is_bare=bare)
    echo_lines(escaped(f"wrote {shown(path)}") for path in written)
    folder = shown(challenge.folder)
    reference, entry = (shown(challenge.path(role)) for role in ("reference", "entry"))
    steps = f"""
This is a small working sample: `golf check {name}` passes now. To make it yours:
  1. State the task in {folder}/README.md, and solve it plainly in {reference}.
  2. Remove {folder}/example.*, and add your own cases: golf add {name} CASE
  3. Describe the valid inputs in {shown(challenge.generator)}.
  4. Golf {entry} while `golf watch {name}` runs.
  5. Look for inputs that it gets wrong: golf fuzz {name} --save"""
    if bare:
        steps = f"""
Next:
  1. Solve the task plainly in {reference}.
  2. Add cases, which take their answers from that: golf add {name} CASE
  3. Golf {entry} while `golf watch {name}` runs."""
    echo_lines(map(escaped, steps.split("\n")))
