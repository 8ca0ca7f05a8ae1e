"""The machines, hosts and game services under the four listings.

The public names are those of `retro_engine.listing`.
"""
