"""What a running program works on: variables, loops, timers, and its commands."""
