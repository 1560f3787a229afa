"""The shortest expression for a table of values. `search.shortest` is the way in."""
