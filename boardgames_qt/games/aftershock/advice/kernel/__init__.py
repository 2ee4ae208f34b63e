"""AfterShock's fast model, in the Python that compiles."""
