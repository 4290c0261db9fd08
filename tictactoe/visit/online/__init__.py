"""Play with a friend by link."""
