"""Pascal: a compiler of our own, what its programs run on, and the bench where they are written."""
