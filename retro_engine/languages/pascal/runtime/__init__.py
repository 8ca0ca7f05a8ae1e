"""What a compiled program runs on: memory, files, the standard routines, the interpreter."""
