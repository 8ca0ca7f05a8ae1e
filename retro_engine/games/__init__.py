"""What the four games share: rules protocol, history, game file, search and matches."""
