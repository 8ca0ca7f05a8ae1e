"""From the syntax tree to a typed tree: names, types, and where each variable lies."""
