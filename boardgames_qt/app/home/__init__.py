"""The shelf, and setting up a new game."""
