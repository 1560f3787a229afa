"""The `golf` command: one module a subcommand, each a click command named `command`."""
