"""MAYA on the table."""
