"""Branches, comparisons and truth."""
