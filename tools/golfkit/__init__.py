"""Check, score, fuzz and shorten Python code-golf entries."""
