"""Strings, lists, literals, input and output."""
