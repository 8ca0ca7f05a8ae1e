"""From one statement's tokens to a Python function."""
