"""Space Park on the table."""
