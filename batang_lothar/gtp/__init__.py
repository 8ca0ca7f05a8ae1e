"""The Go Text Protocol, as GRhino speaks it: we answer it, and we play engines that do."""
