"""`golf shorten`: evidence, rewrites, a walk of blind edits, and one schedule for them."""
