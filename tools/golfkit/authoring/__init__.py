"""Changing a course: new challenges, cases and entries, and watching for the user's own changes."""
