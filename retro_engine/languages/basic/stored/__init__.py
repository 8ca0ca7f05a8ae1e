"""A program as the CPC stores it: in memory, as tokens, and in a file."""
