"""How the coach and the course explain a position: as a picture, and in a child's words."""
