"""Ready: typing, mending and running a program, with its help and its examples."""
