"""Where a Pascal program is written, run and followed."""
