"""The launcher and the attract loop: the only package that knows all four programs."""
