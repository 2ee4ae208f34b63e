"""Reviewing a saved game: the replay, its charts, notes and variations, and the analysis."""
