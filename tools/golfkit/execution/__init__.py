"""Running code: interpreters, limits, confinement, terminals and cores."""
