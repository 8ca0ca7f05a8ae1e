"""Files: reading and writing them, the data folder, what we carry, what is kept, and the drive."""
