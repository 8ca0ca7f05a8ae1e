"""From text to a syntax tree: the scanner and the parser."""
