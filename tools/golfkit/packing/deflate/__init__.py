"""Deflate streams (RFC 1951) that are short as string literals.

Libraries leave two savings: code lengths chosen with the cost of their header in mind, and a parse
that avoids the bytes which a literal must escape.
"""
