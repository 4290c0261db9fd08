"""One module for each part of the screen. They draw the table and never change it."""
