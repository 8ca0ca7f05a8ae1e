"""Plants one small fault at a time in a copy of the code, and counts those that the tests catch."""
