"""Two things on a command line that click would read otherwise."""

from pathlib import Path

import click

ARGUMENTS = "golf.arguments"


class Command(click.Command):
    """`--entry` takes all the files that a pattern such as `ideas/*.py` gave."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        words: list[str] = []
        for word in args:
            follows = words[-2:-1] == ["--entry"] or (words and words[-1].startswith("--entry="))
            is_another = follows and word.endswith(".py") and Path(word).is_file()
            words += ["--entry", word] if is_another else [word]
        return super().parse_args(ctx, words)


class FileCommand(Command):
    """The words after `--` are a sample's arguments, unless no name came before."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if "--" in args and args.index("--"):
            args, ctx.meta[ARGUMENTS] = args[: args.index("--")], args[args.index("--") + 1 :]
        return super().parse_args(ctx, args)
