"""Where inputs beyond the cases come from: a generator, or the cases themselves."""
