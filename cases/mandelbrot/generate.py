"""The whole domain: there is no input."""

inputs = [""]
