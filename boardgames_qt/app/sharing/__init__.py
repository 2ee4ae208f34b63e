"""A game as one web page, for a friend who does not have the application."""
