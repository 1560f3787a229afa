"""Inputs beyond the cases, from a generator or inferred, and the fuzzing that uses them."""
