"""Numbers and operators."""
