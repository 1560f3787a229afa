"""Turning verdicts into plain text that is safe to print."""
