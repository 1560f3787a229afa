"""golf new"""

from pathlib import Path

import click

from golfkit.authoring.new import new_challenge
from golfkit.cli.common import echo_lines
from golfkit.display.text import escaped
from golfkit.formats.files import shown
from golfkit.kinds import kind_names


@click.command("new")
@click.argument("name")
@click.option("--kind", type=click.Choice(kind_names()), default="program", show_default=True)
def command(name: str, kind: str) -> None:
    """Start a challenge, and in an empty folder a repository."""
    challenge, written = new_challenge(Path.cwd(), name, kind)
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
    echo_lines(map(escaped, steps.split("\n")))
