"""Inputs and their right answers. A search sees them only through `oracle.py`."""
