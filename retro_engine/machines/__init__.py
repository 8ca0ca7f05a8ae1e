"""The Apple II and the Amstrad CPC as plain data: memory, drawing calls, sound, monitors."""
