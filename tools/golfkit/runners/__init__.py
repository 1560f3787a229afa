"""One runner for each kind of challenge. They run; they never judge."""
