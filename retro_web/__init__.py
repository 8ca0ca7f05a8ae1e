"""The collection in a browser: the page, its worker, and the command that builds the site."""
