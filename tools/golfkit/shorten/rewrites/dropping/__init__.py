"""Code that can go."""
