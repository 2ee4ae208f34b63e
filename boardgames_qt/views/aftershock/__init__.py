"""AfterShock on the table."""
