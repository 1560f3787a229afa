"""Edits that know nothing of meaning, and a walk that takes them through wrong programs too."""
