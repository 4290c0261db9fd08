"""Play on one screen: two people, or one and the computer."""
