"""What every language shares, on either machine: its source, pace, break key and stepping."""
