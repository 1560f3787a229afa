"""The entry point: finds the subcommand, and turns faults into one line and an exit status."""

import importlib
import io
import keyword
import os
import signal
import sys
import warnings

import click

from golfkit.display.text import escaped
from golfkit.errors import PASSED_OVER, GolfError, Notice
from golfkit.formats.files import cache_folder

_FOR_ANY_FILE = ("shorten", "explain", "count", "pack", "formula")
_DAILY = ("check", "score", "history", "new", "add", "regen", "fuzz", "watch", "play", "run", "try")
COMMANDS = (*_FOR_ANY_FILE, *_DAILY, "import", "export")
INTERRUPTED = 130


class LazyGroup(click.Group):
    """Imports only the subcommand that is run, as `golf check` runs hundreds of times an hour."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            from golfkit.course.repository import suggestion

            raise GolfError(f"there is no command {cmd_name!r}; {suggestion(cmd_name, COMMANDS)}")
        module = cmd_name + "_" * keyword.iskeyword(cmd_name)
        command: click.Command = importlib.import_module(f"golfkit.cli.{module}").command
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="golfkit")
def golf() -> None:
    """Shorten, explain, check, score and fuzz Python code-golf entries.

    Exit status: 0 all is well, 1 a solution is wrong, 2 the call or a file is at fault.
    """


@golf.result_callback()
@click.pass_context
def _name_what_was_passed_over(context: click.Context, status: int | None) -> int | None:
    faults = context.meta.get(PASSED_OVER, [])
    for fault in faults:
        click.echo(f"golf: {escaped(fault)}", err=True)
    return 2 if faults else status


def main() -> None:
    # Being told to stop cleans up just as Ctrl-C does.
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Otherwise Hypothesis leaves its caches in whatever folder the user is in.
    os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", str(cache_folder() / "hypothesis"))
    warnings.simplefilter("always", Notice)
    warnings.showwarning = lambda message, *_, **__: click.echo(f"golf: {message}", err=True)
    sys.exit(_run())


def _run() -> int:
    try:
        return int(golf.main(sys.argv[1:] or ["--help"], "golf", standalone_mode=False) or 0)
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except click.ClickException as error:
        fault = " ".join(error.format_message().split())
    except (GolfError, OSError) as error:
        fault = str(error)
    click.echo(f"golf: {escaped(fault)}", err=True)
    return 2
