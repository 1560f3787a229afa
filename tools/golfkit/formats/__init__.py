"""What lies on disk: cases, settings, and how outputs are compared."""
