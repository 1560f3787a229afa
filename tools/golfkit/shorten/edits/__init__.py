"""What rewrites are made of: a program under study, proposers, and tables of rules."""
