"""Play with a friend by link: all that only rooms need."""
