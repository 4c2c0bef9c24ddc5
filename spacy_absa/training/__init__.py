"""Training the teacher, and distilling it into the bundled model."""
