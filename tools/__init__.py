"""Developer tools: they rebuild the stored tables and pictures, and hold the benchmarks."""
