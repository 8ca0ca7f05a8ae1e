"""The desktop's host. The only package that imports pygame."""
