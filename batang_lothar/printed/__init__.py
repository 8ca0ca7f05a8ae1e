"""Marchal's listing, in the printed order and under the printed names."""
