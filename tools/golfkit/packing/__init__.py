"""Programs that hold their own text in a smaller form, and run it."""
