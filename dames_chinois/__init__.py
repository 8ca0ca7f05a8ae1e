"""Jeu de dames chinois: peg solitaire, in Amstrad CPC BASIC and in Turbo Pascal."""
