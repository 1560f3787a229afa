"""Golfed code made readable: laid out, with its tricks named and the values of its pieces."""
