"""The automatic golfer: rewrites and a blind walk propose, evidence decides, a schedule runs them."""
