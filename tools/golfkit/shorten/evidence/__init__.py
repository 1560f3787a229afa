"""Inputs, the sieve that tries candidates on them, and the judge's final check."""
