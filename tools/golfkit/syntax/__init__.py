"""Python source as trees: printing, matching, editing and scopes. Nothing here runs code."""
