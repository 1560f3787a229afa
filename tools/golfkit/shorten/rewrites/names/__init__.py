"""Variables: their names, and where they get their values."""
