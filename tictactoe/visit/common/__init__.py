"""What the modes share: their state, their view, and the games that wait beside them."""
