"""Right or wrong: the judge, and batches of work for it."""
