"""Bots of every game: asking one for a move, in this process or another, and playing them against each other."""
