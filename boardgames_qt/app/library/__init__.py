"""The library screen: saved games, their players and their statistics."""
