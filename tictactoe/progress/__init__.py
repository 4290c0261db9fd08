"""What a player has achieved: the count of games, the record and the course."""
