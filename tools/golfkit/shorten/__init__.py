"""The automatic golfer: rewrites propose, the search chooses, and evidence decides."""
