"""The same fields as for Conway's Life."""

from life.generate import runs

inputs = runs()
