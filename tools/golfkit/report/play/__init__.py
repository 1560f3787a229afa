"""Showing a run as a person would see it."""
