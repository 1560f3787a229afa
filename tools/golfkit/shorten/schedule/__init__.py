"""One loop that gives work to whichever way of searching is paying, and keeps the best."""
