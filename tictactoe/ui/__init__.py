"""One module for each part of the screen. Only their callbacks change the table."""
