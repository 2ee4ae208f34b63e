"""Plays to and from other programs: BG Stats and spreadsheets."""
