"""Cheap tests that filter candidates. Passing them proves nothing; only the judge accepts."""
