"""The terminal's side of a program: flags, text commands, and the exit status."""
