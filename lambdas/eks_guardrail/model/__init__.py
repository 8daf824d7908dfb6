"""The values that every other part passes around. Frozen, and free of I/O."""
