"""A match, and all that a person can do or choose."""
