"""Choosing among the edits that rewrites propose. It knows inputs only through an oracle."""
