"""What a machine runs in: a window, or nothing. The only package that imports pygame."""
