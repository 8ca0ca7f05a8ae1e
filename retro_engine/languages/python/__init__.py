"""A pupil's own Python: running it, explaining its mistakes, and showing its variables."""
