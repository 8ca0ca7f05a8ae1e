"""Where a run takes place. A host paints a Scene, sounds tones and delivers input: no more."""
