"""Cases as a question lays them out. `reading.py` is the way in; docs/tables.md has the rules."""
