"""Batang Lothar: the Othello of Frédéric Marchal, in Apple Pascal (FFORUM, 1984)."""
