"""The CPC's BASIC 1.1, written from captures of the real one and from its documented behaviour.

It is in the engine because two programs have its prompt: `cpc_basic`, and the solitaire.
"""
