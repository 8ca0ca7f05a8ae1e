"""What each keyword does, by subject."""
