"""The course: its chapters, its final and how far the player has come."""
