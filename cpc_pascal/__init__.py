"""Turbo Pascal: write, run and step through programs for the Amstrad CPC."""
