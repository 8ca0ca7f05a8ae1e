"""From the typed tree to a list of instructions, each of which holds a piece of Python."""
