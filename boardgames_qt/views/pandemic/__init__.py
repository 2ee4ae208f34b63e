"""Pandemic on the table."""
