"""What is particular to Apple Pascal: its description, its console and its three units."""
