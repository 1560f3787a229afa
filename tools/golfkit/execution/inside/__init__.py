"""Code that runs inside an entry's interpreter. It imports nothing from the package."""
