"""Outlive on screen: a rusted wasteland, and each shelter in cross-section."""
