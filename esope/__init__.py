"""Esope, by Luc Rivière (1994), staged on a CPC."""
