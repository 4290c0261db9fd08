"""What the solver and the traps are worked out with."""
