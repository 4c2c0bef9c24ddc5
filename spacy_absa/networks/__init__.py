"""Plain torch networks. Nothing here imports spaCy."""
