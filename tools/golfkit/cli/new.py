"""golf new"""

from pathlib import Path
from typing import get_args

import click

from golfkit.cli.common import echo_lines
from golfkit.files import shown
from golfkit.report.text import escaped
from golfkit.scaffold import new_challenge
from golfkit.settings import Kind


@click.command("new")
@click.argument("name")
@click.option("--kind", type=click.Choice(get_args(Kind)), default="program", show_default=True)
def command(name: str, kind: Kind) -> None:
    """Start a challenge, and in an empty folder a repository."""
    challenge, written = new_challenge(Path.cwd(), name, kind)
    echo_lines(escaped(f"wrote {shown(path)}") for path in written)
    folder = shown(challenge.folder)
    example = f"{folder}/example.{'jsonl' if kind == 'function' else '*'}"
    steps = f"""
This is a small working sample: `golf check {name}` passes now. To make it yours:
  1. State the task in {folder}/README.md, and solve it plainly in {shown(challenge.reference)}.
  2. Remove {example}, and add your own cases: golf add {name} CASE
  3. Describe the valid inputs in {shown(challenge.generator)}.
  4. Golf {shown(challenge.entry)} while `golf watch {name}` runs.
  5. Look for inputs that it gets wrong: golf fuzz {name} --save"""
    echo_lines(map(escaped, steps.split("\n")))
