"""The operating system: interpreters, limits, terminals and cores."""
