"""Apple Pascal: write, run and step through programs for the Apple II."""
