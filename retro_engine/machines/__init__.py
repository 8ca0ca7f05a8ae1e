"""The Apple II and the Amstrad CPC: memory, drawing and sound calls, and what each costs."""
