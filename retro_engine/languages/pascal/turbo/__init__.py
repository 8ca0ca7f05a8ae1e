"""Turbo Pascal 3, under CP/M on the Amstrad CPC."""
