"""`python -m golfkit` is the `golf` command."""

from golfkit.cli.main import main

main()
