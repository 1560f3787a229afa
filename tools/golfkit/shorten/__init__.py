"""The automatic golfer: rewrites propose, a warm interpreter screens, the judge accepts."""
